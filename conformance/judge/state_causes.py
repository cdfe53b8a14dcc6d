"""Sort the failures that do not show alone into causes. A search for one is dear, so few are made."""

from collections import Counter

from conformance.judge.belonging import touches
from conformance.judge.cause import Cause, Trigger, finding_id
from conformance.judge.compare import Failure
from conformance.judge.history import last_call
from conformance.judge.lab import Lab
from conformance.judge.needs import need
from conformance.judge.state import StateFault, after_call, diagnose_state, dtypes_with_state_fault, likely_feature
from conformance.judge.state_phrases import difference_of
from conformance.model.case import Case

_TRIES_PER_DIFFERENCE = 3


class StateCauses:
    def __init__(self, lab: Lab, backend: str, causes: dict[str, Cause]) -> None:
        self._lab = lab
        self._backend = backend
        self._causes = causes
        self._tries: Counter[str] = Counter()

    @property
    def first(self) -> Cause | None:
        return next((cause for cause in self._causes.values() if cause.kind == "state"), None)

    def sort_of(self, alone: Failure, history: list[Case]) -> str:
        """How the call before a failing one differs from it."""
        feature = likely_feature(self._lab, history)
        is_compared = feature == "earlier-call" and history
        return difference_of(self._lab, last_call(history), alone.case)[0] if is_compared else feature

    def cause_of(self, alone: Failure, history: list[Case], is_of_sequence: bool) -> Cause:
        """One that may be new. Only the sequences, which every run shares, can show a second fault."""
        lab, first = self._lab, self.first
        fault = diagnose_state(lab, alone, history) if first is None else None
        if first and is_of_sequence and lab.starts_cheaply and history:
            sort = self.sort_of(alone, history)
            self._tries[sort] += 1
            is_new = not any(
                Trigger(alone.symptom, (need("after", sort),)) in each.triggers for each in self._causes.values()
            )
            if is_new and self._tries[sort] <= _TRIES_PER_DIFFERENCE:
                fault = after_call(lab, alone, last_call(history))
        cause = self._of_fault(fault) if fault else self._causes.get(self._id(likely_feature(lab, history))) or first
        assert cause is not None
        if not touches(cause.dtypes, lab.reference, alone.case):
            cause.dtypes.add(lab.reference.cell(alone.case))
        return cause

    def _id(self, feature: str) -> str:
        return finding_id(self._lab.spec.op, self._backend, "state", [feature])

    def _of_fault(self, fault: StateFault) -> Cause:
        identity, witness = self._id(fault.feature), fault.witness
        # Where workers are slow to start, the other ways to set it off are not looked for, so none is named.
        is_named = fault.difference and self._lab.starts_cheaply
        trigger = Trigger(witness.failure.symptom, (need("after", fault.difference),) if is_named else ())
        cause = self._causes.get(identity)
        if cause is None:
            dtypes = dtypes_with_state_fault(self._lab, witness)
            return Cause(identity, "state", [trigger], dtypes, witness, [fault.instead], fault.condition, fault.rate)
        if trigger not in cause.triggers and all(each.needs for each in cause.triggers):
            cause.triggers.append(trigger)
            if cause.known and not cause.change:
                cause.change = f"it now shows {fault.condition.removeprefix('only ')} too"
                cause.witness, cause.condition, cause.insteads = witness, fault.condition, [fault.instead]
        return cause
