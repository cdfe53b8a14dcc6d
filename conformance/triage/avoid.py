"""Keep known crashes and hangs from the run's worker, and skip no more calls than that takes.

A trigger's conditions are necessary, and not always enough. So calls that meet them are tried in the spare worker now
and then, and for as long as some of those survive, they all are.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from conformance.diagnose.cause import OF_RULES, Cause, Trigger
from conformance.diagnose.conditions.values import OfValues
from conformance.judge.compare import LOSSES, Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case
from conformance.model.dtypes import Array
from conformance.triage import matching

# The workers that one trigger may cost, where that is quick and where it is not.
_MOST_LOSSES, _MOST_DEAR_LOSSES = 400, 24


@dataclass
class Split:
    skipped: Array  # which calls
    freed: list[Case] = field(default_factory=list)  # those calls without what they would be lost for
    lost: list[Failure] = field(default_factory=list)  # those that were tried


class Avoider:
    def __init__(self, experiments: Experiments, causes: Iterable[Cause]) -> None:
        """`causes` is a view, which grows."""
        self._experiments = experiments
        self._causes = causes
        self._met: Counter[Trigger] = Counter()
        self._losses: Counter[Trigger] = Counter()
        self._credit: Counter[Trigger] = Counter()  # cases that survived, less those that were lost since
        self._lost_structures: set[object] = set()

    def split(self, case: Case) -> Split | None:
        """None if every call can be made as it is."""
        hazards = [(cause, trigger) for cause in self._causes if cause.kind in LOSSES for trigger in cause.triggers]
        return self._split(case, hazards) if hazards and case.op == self._experiments.spec.op else None

    def made_safe(self, case: Case) -> list[Case]:
        return _safe_parts(case, self.split(case))

    def _split(self, case: Case, hazards: list[tuple[Cause, Trigger]]) -> Split | None:
        reference, split = self._experiments.reference, Split(np.zeros(case.count, bool))
        for index, (cause, trigger) in enumerate(hazards):
            if not matching.touches(cause.dtypes, reference, case):
                continue
            met = np.flatnonzero(matching.triggered(trigger, reference, case) & ~split.skipped)
            survivors, lost = self._tried(cause, trigger, case.calls(met)) if len(met) else (0, None)
            if not len(met := met[survivors:]):
                continue
            split.skipped[met] = True
            split.lost += [replace(lost, case=case, expectation=reference.expect(case), calls=met[:1])] if lost else []
            cause.skipped_calls += len(met)
            edited = matching.defused(trigger, self._experiments, case.calls(met))
            if edited is not None and not matching.triggered(trigger, reference, edited).any():
                split.freed += _safe_parts(edited, self._split(edited, hazards[:index] + hazards[index + 1 :]))
        return split if split.skipped.any() else None

    def _tried(self, cause: Cause, trigger: Trigger, case: Case) -> tuple[int, Failure | None]:
        """How many of the calls, from the first, are shown to survive; and the next one, if it was made and lost."""
        experiments = self._experiments
        structure = (trigger, *((each.shape, each.form, each.layout) for each in case.operands), str(case.attributes))
        if cause.is_upstream or structure in self._lost_structures:
            return 0, None
        is_dear = not experiments.budget.loses_workers_cheaply(trigger.symptom)
        self._met[trigger] += 1
        is_due = self._met[trigger].bit_count() == 1 and (not is_dear or self._met[trigger].bit_length() % 2)
        is_spent = self._losses[trigger] >= (_MOST_DEAR_LOSSES if is_dear else _MOST_LOSSES)
        if is_spent or not (is_due or self._credit[trigger]):
            return 0, None
        found = experiments.run([case], patience=experiments.budget.brief_patience)[0]
        lost = next((each for each in found if each.symptom in LOSSES), None)
        if lost is None:
            self._credit[trigger] += 1
            return case.count, None
        self._losses[trigger] += 1
        self._credit[trigger] = max(self._credit[trigger] - 1, 0) + bool(lost.calls[0])
        if not lost.calls[0] and not trigger.of(OfValues, *OF_RULES):
            self._lost_structures.add(structure)
        return int(lost.calls[0]), lost


def _safe_parts(case: Case, split: Split | None) -> list[Case]:
    if split is None:
        return [case]
    return [*([] if split.skipped.all() else [case.calls(~split.skipped)]), *split.freed]
