"""Sort the failures of one backend and op into causes, so that a frequent or known fault hides no other."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np

from conformance.diagnose.cause import Cause, Known, Trigger, Witness, features_of, finding_id
from conformance.diagnose.conditions.models import Predictive
from conformance.diagnose.confirm import confirmed_diagnosis, fails_alone
from conformance.diagnose.diagnosis import Diagnosis
from conformance.diagnose.history import History
from conformance.diagnose.wrong_answers import WrongElements
from conformance.generate.sources import SEQUENCES
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case
from conformance.shrink import value_classes
from conformance.triage import doubts, matching
from conformance.triage.avoid import Avoider
from conformance.triage.state_causes import StateCauses

_MOST_PEELS = 12
_TRIES_PER_SORT = 2
HANG_CONFIRMATION = 5  # times the backend's `hang_seconds`


@dataclass
class Lead:
    """A failure that no cause has claimed yet, and where it came from."""

    failure: Failure
    source: str
    is_edited: bool = False  # it is of a call that triage made, not one of the run
    peels: int = 0

    @property
    def is_of_sequence(self) -> bool:
        return self.source == SEQUENCES and not self.is_edited


class Triage:
    def __init__(self, experiments: Experiments, backend: str, hang_seconds: float, known: Iterable[Known]) -> None:
        self.experiments = experiments
        self.causes: dict[str, Cause] = {}
        self.history = History()
        self.avoider = Avoider(experiments, self.causes.values())
        self.patience = hang_seconds
        self.on_news: Callable[[], None] = lambda: None
        self._backend = backend
        self._full_patience = HANG_CONFIRMATION * hang_seconds
        self._known = {each.entry.id: each for each in known}
        self._started = time.monotonic()
        self._fruitless: Counter[object] = Counter()
        self._sorted_into: dict[object, Cause] = {}
        self._states = StateCauses(experiments, backend, self.causes)
        experiments.in_known_places = partial(matching.in_known_places, self.causes.values(), experiments.reference)

    @property
    def trigger_count(self) -> int:
        """Grows whenever the causes come to claim more."""
        return sum(len(cause.triggers) + len(cause.dtypes) for cause in self.causes.values())

    def examine(self, failures: Iterable[tuple[str, Failure]]) -> None:
        """Each failure comes with the name of its source of cases."""
        leads = [Lead(failure, source) for source, failure in failures]
        while leads:
            waiting, repeated, leads = leads[::-1], [], []
            while waiting:
                lead = waiting.pop()
                left, again = self._peel(lead) or self._investigate(lead)
                waiting += [Lead(failure, lead.source, lead.is_edited, lead.peels + 1) for failure in left]
                repeated += [(lead, safe) for case in again for safe in self.avoider.made_safe(case)]
            for start in range(0, len(repeated), 32):
                part = repeated[start : start + 32]
                for (lead, _), found in zip(part, self.experiments.run([case for _, case in part]), strict=True):
                    leads += [Lead(failure, lead.source, True, lead.peels + 1) for failure in found]

    def _peel(self, lead: Lead) -> tuple[list[Failure], list[Case]] | None:
        for cause in self.causes.values() if lead.peels < _MOST_PEELS else ():
            claim = partial(self._claim, cause, lead.source)
            if cause.kind != "state" and (peeled := matching.peel(cause, self.experiments, lead.failure, claim)):
                return peeled
        return None

    def _claim(
        self, cause: Cause, source: str, trigger: Trigger | None, failure: Failure, is_made_again: bool = False
    ) -> None:
        """Every failure ends here. Elements that lack the trigger's values are left to the calls made without them."""
        cause.failing_calls += len(failure.calls)
        doubts.check_dtype(self.experiments, cause, failure, source)
        if failure.wrong is None:
            cause.log.add_symptom(failure.symptom)
            return
        elements = WrongElements(
            self.experiments.reference, failure, trigger.conditions if trigger and is_made_again else ()
        )
        is_modelled = bool(trigger and trigger.of(Predictive))
        cause.log.add(elements, is_modelled)
        if not is_modelled:
            doubts.check_answers(self.experiments, cause, self.causes.values(), elements, source)

    def _investigate(self, lead: Lead) -> tuple[list[Failure], list[Case]]:
        """Find the cause of the first failing call. The failure then comes back, for that cause to claim."""
        failure = lead.failure
        sort = self._sort_of(failure)
        if lead.is_of_sequence and self._states.first:
            sort = sort, self._states.sort_of(self.experiments.single(failure), self.history.before(failure))
        rest = [failure.only(slice(1, None))] if len(failure.calls) > 1 and lead.peels < _MOST_PEELS else []
        if self._fruitless[sort] >= _TRIES_PER_SORT:
            # Failures of this sort were shrunk before, and each time led to a cause that was known by then.
            self._claim(self._sorted_into[sort], lead.source, None, failure)
            return [], []
        known = self.trigger_count
        cause = self._find_cause(lead)
        if cause is None:
            return rest, []
        if is_news := known < self.trigger_count:
            self.on_news()
        if is_news and cause.kind != "state" and lead.peels < _MOST_PEELS:
            return [failure], []
        self._fruitless[sort] += 1
        self._sorted_into[sort] = cause
        self._claim(cause, lead.source, None, failure.only(slice(1)))
        return rest, []

    def _sort_of(self, failure: Failure) -> object:
        """A coarse likeness, which bounds the work spent on failures that no trigger describes."""
        case, reference = failure.case, self.experiments.reference
        special = value_classes.ORDINARY
        if failure.wrong is not None:
            elements = failure.expectation.sources_at(tuple(np.array([index]) for index in failure.place))
            given = zip(elements, case.operands, strict=True)
            ranks = (value_classes.ranks(e, o.dtype).max(initial=special) for e, o in given if e is not None)
            special = int(max(ranks, default=special))
        geometry = failure.expectation.geometry
        length = geometry.length
        return (
            failure.symptom,
            reference.cell(case),
            value_classes.CLASSES[special].family if special > value_classes.ORDINARY else "",
            frozenset(each.form for each in case.operands),
            any(each.layout.kinds for each in case.operands),
            any(each.shape not in (geometry.full_shape(at), ()) for at, each in enumerate(case.operands)),
            case.outputs,
            *(str(case.attributes[name]) for name, each in reference.spec.attributes.items() if each.choices),
            len({each.dtype for each in case.operands if each.is_tensor}) > 1,
            (length > 0) + (length > 1000),
            matching.is_gross(self.causes.values(), failure),
        )

    def _find_cause(self, lead: Lead) -> Cause | None:
        experiments = self.experiments
        alone = experiments.single(lead.failure)
        if alone.symptom == "hang" or fails_alone(experiments, alone, has_state=self._states.first is not None):
            experiments.is_gross_only = matching.is_gross(self.causes.values(), alone)
            experiments.other_faults = matching.other_models(self.causes.values(), alone)
            found = confirmed_diagnosis(
                experiments, alone, self._full_patience, lambda each: self._id_of(each) in self.causes
            )
            experiments.is_gross_only, experiments.other_faults = False, ()
            if found is not None:
                return self._record(*found, lead.source)
        if alone.symptom == "hang" and self.patience < self._full_patience:
            # It was only slow. From now on, the run waits as long as the confirmation does.
            self.patience = self._full_patience
            return None
        return self._state_cause(lead, alone)

    def _id_of(self, diagnosis: Diagnosis) -> str:
        features = features_of(diagnosis.trigger, diagnosis.kind, diagnosis.minimal)
        return finding_id(self.experiments.spec.op, self._backend, diagnosis.kind, features)

    def _record(self, diagnosis: Diagnosis, witness: Witness, source: str) -> Cause:
        for cause in self.causes.values():
            # The call that the run saw had another fault's mark on it too, which its minimal case has lost.
            if matching.is_modelled(cause, self.experiments.reference, witness.failure):
                return cause
        identity, trigger = self._id_of(diagnosis), diagnosis.trigger
        for cause in self.causes.values():
            if cause.known and doubts.is_scattered(self.experiments, cause.known, trigger, witness.failure, source):
                return cause
        cause = self.causes.get(identity) or self.add(Cause(identity, diagnosis.kind, [], set(), witness), source)
        cell = self.experiments.reference.cell(witness.failure.case)
        is_new_dtype = cell not in cause.dtypes
        if trigger not in cause.triggers:
            cause.triggers.append(trigger)
            cause.insteads.append(diagnosis.instead)
            cause.threshold = diagnosis.threshold if len(cause.triggers) == 1 else ""
        if is_new_dtype:
            cause.dtypes |= matching.dtypes_with_fault(self.experiments, trigger, witness.failure)
        doubts.check_minimal(self.experiments, cause, trigger, witness, source)
        return cause

    def add(self, cause: Cause, source: str) -> Cause:
        cause.source, cause.seconds = source, time.monotonic() - self._started
        cause.known = self._known.get(cause.id)
        self.experiments.has_race |= cause.rate is not None
        self.causes[cause.id] = cause
        return cause

    def _state_cause(self, lead: Lead, alone: Failure) -> Cause | None:
        for cause in self.causes.values() if alone.symptom == "crash" else ():
            if cause.kind == "crash" and self.experiments.reference.cell(alone.case) in cause.dtypes:
                return cause  # what crashes some calls corrupts memory in others, and a later call dies of that
        if self._states.first is None and lead.is_edited:
            return None  # it came of earlier experiments; the run's will show the fault with their history
        cause = self._states.cause_of(alone, self.history.before(lead.failure), lead.is_of_sequence)
        return self.causes.get(cause.id) or self.add(cause, lead.source)
