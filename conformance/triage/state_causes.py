"""Sort the failures that do not show alone into causes. A search for one is dear, so few are made."""

from collections import Counter

from conformance.diagnose.cause import Cause, Trigger, finding_id
from conformance.diagnose.conditions import condition
from conformance.diagnose.history import last_call
from conformance.diagnose.state import StateFault, after_call, diagnose_state, dtypes_with_state_fault, likely_feature
from conformance.diagnose.state_phrases import difference_of
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case
from conformance.triage.matching import touches

_TRIES_PER_DIFFERENCE = 3


class StateCauses:
    def __init__(self, experiments: Experiments, backend: str, causes: dict[str, Cause]) -> None:
        self._experiments = experiments
        self._backend = backend
        self._causes = causes
        self._tries: Counter[str] = Counter()

    @property
    def first(self) -> Cause | None:
        return next((cause for cause in self._causes.values() if cause.kind == "state"), None)

    def sort_of(self, alone: Failure, history: list[Case]) -> str:
        """How the call before a failing one differs from it."""
        feature = likely_feature(self._experiments, history)
        is_compared = feature == "earlier-call" and history
        return difference_of(self._experiments, last_call(history), alone.case)[0] if is_compared else feature

    def cause_of(self, alone: Failure, history: list[Case], is_of_sequence: bool) -> Cause:
        """One that may be new. Only the sequences, which every run shares, can show a second fault."""
        experiments, first = self._experiments, self.first
        fault = diagnose_state(experiments, alone, history) if first is None else None
        if first and is_of_sequence and experiments.budget.restarts_freely and history and not experiments.has_race:
            sort = self.sort_of(alone, history)
            self._tries[sort] += 1
            is_new = not any(
                Trigger(alone.symptom, (condition("after", sort),)) in each.triggers for each in self._causes.values()
            )
            if is_new and self._tries[sort] <= _TRIES_PER_DIFFERENCE:
                fault = after_call(experiments, alone, last_call(history))
        cause = (
            self._of_fault(fault)
            if fault
            else self._causes.get(self._id(likely_feature(experiments, history))) or first
        )
        assert cause is not None
        if not touches(cause.dtypes, experiments.reference, alone.case):
            cause.dtypes.add(experiments.reference.cell(alone.case))
        return cause

    def _id(self, feature: str) -> str:
        return finding_id(self._experiments.spec.op, self._backend, "state", [feature])

    def _of_fault(self, fault: StateFault) -> Cause:
        identity, witness = self._id(fault.feature), fault.witness
        # Where workers are slow to start, the other ways to set it off are not looked for, so none is named.
        is_named = fault.difference and self._experiments.budget.restarts_freely
        trigger = Trigger(witness.failure.symptom, (condition("after", fault.difference),) if is_named else ())
        cause = self._causes.get(identity)
        if cause is None:
            dtypes = dtypes_with_state_fault(self._experiments, witness)
            return Cause(identity, "state", [trigger], dtypes, witness, [fault.instead], fault.circumstance, fault.rate)
        if trigger not in cause.triggers and all(each.conditions for each in cause.triggers):
            cause.triggers.append(trigger)
            if cause.known and not cause.change:
                cause.change = f"it now shows {fault.circumstance} too"
                cause.witness, cause.circumstance, cause.insteads = witness, fault.circumstance, [fault.instead]
        return cause
