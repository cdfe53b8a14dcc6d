"""Calls made away from the run's own worker, to learn what a fault needs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.recipe import recipe_of
from conformance.judge.calls import CallLost, judged_calls
from conformance.judge.compare import LOSSES, Failure, merged
from conformance.judge.error import gross_errors
from conformance.model.case import Case
from conformance.model.dtypes import Array, bits_of
from conformance.workers.outcome import Outcome, WorkerLost
from conformance.workers.worker import RestartingWorker

_BATCH_ELEMENTS = 1 << 20
_CALLS_WHEN_ISOLATED = 16
_CALLS_WHEN_COMPILED = 6
_CONFIRMATIONS = 3


class Experiments:
    def __init__(self, domain: Domain, spare: RestartingWorker) -> None:
        self.domain = domain
        self.reference = domain.reference
        self.spec = domain.spec
        self.budget = domain.budget
        self.isolates = False  # a fresh worker for every call, where earlier calls are known to matter
        self.has_race = False  # wrong values count only if they come again, so that a reduction cannot slip into it
        self.is_gross_only = False  # errors of rounding count as right, so that a reduction cannot slip into them
        # The same for other faults that are known: each gives the wrong elements that it leaves.
        self.other_faults: Sequence[Callable[[Failure], Array]] = ()

        # Which of some failing calls are wrong only at the places in a vector that a known fault spoils.
        self.in_known_places: Callable[[Failure], Array] = lambda failure: np.zeros(len(failure.calls), bool)
        self.refuted: set[object] = set()  # guesses that need not be tried again
        self._spare = spare
        self.filler = Filler(domain, [3])

    def run(self, cases: Sequence[Case], fresh: bool = False, patience: float | None = None) -> list[list[Failure]]:
        """Each case's failures. A crash or a hang ends its case, and the later ones go on in a new worker."""
        if fresh:
            self._spare.stop()
        cases, packs = list(map(self.domain.within_claimed_values, cases)), self.budget.packs and not fresh
        try:
            return [each.failures for each in judged_calls(self._spare, self.reference, cases, patience, packs=packs)]
        except CallLost as lost:
            rest = self.run(cases[lost.index + 1 :], patience=patience)
            return [*([] for _ in range(lost.index)), [lost.failure] if lost.failure else [], *rest]

    def allowed_result(self, case: Case) -> Array | None:
        """What the calls give, if they all return and none fails."""
        try:
            (judgement,) = judged_calls(self._spare, self.reference, [case])
        except CallLost:
            return None
        return None if judgement.failures or len(judgement.outcome.runs) > 1 else judgement.outcome.runs[0].values

    def fail_alike(self, failures: Sequence[Failure]) -> bool:
        """Whether the failing calls, made again in another order, end as they did and give the same wrong elements."""
        try:
            outcomes = self._spare.current.run([each.failing for each in reversed(failures)], copy=False)
        except WorkerLost:
            return False
        return all(map(_is_repeated, reversed(failures), outcomes, strict=True))

    def failures(self, cases: Sequence[Case], symptom: str, fresh: bool = False) -> list[Failure | None]:
        """For each case, all its calls that show the symptom."""
        if self.isolates and not fresh:
            return [self._each_alone(case, symptom) for case in cases]
        step = 2 if symptom == "result-changed" else 1
        sent = [each for case in cases for each in ([case, self.twin(case)] if step == 2 else [case])]
        found = self.run(sent, fresh, self.budget.brief_patience if symptom == "hang" else None)[::step]
        failures = [merged(each, symptom) for each in found]
        for _ in range(_CONFIRMATIONS if self.has_race and symptom == "value" else 0):
            failures = [each and self._wrong_again(each) for each in failures]
        for unexplained in self.other_faults if symptom == "value" else ():
            failures = [each and each.with_wrong(unexplained(each)) for each in failures]
        if self.is_gross_only and symptom == "value":
            return [each and each.with_wrong(gross_errors(each)) for each in failures]
        return failures

    def first(self, candidates: Iterable[Case | None], like: Failure, is_new: bool = False) -> Failure | None:
        """The first call, among those that are claimed, that fails as another did; with `is_new`, in a new place."""
        moved = (self.affordable(case) for case in candidates if case and self._fits(case))
        if not (self.domain.ranged and self.domain.is_beyond_a_range(like.case)):
            moved = (self.domain.within_ranges(case) for case in moved)
        for batch in _batches(moved, (1, 1) if like.symptom in LOSSES else self.budget.candidates_per_batch):
            for failure in self.failures(batch, like.symptom):
                if failure and is_new:
                    kept = ~self.in_known_places(failure)
                    failure = failure.only(kept) if kept.any() else None
                if failure and (like.symptom != "accepted" or failure.rule == like.rule):
                    return self.single(failure)
        return None

    def most_calls(self, case: Case) -> int:
        """How many calls of a case's signature an experiment should make."""
        if self.budget.compiles_constants(case.operands):
            return _CALLS_WHEN_COMPILED
        most = max(1, _BATCH_ELEMENTS * case.count // max(case.weight, 1))
        return min(most, _CALLS_WHEN_ISOLATED) if self.isolates else most

    def affordable(self, case: Case) -> Case:
        return case.calls(slice(most)) if (most := self.most_calls(case)) < case.count else case

    def single(self, failure: Failure) -> Failure:
        """The first failing call, as a case of its own."""
        first = failure.only(slice(1))
        if failure.case.count == 1:
            return first
        case = first.failing
        return replace(first, case=case, expectation=self.reference.expect(case), calls=np.zeros(1, int))

    def twin(self, case: Case, count: int = 1) -> Case:
        """Calls of the same signature, with ordinary values."""
        twin = self.filler.random(recipe_of(case), self.reference.cell(case), count, plain=True)
        return Case(twin.operands, twin.steps, case.outputs)

    def _fits(self, case: Case) -> bool:
        return self.domain.admits(self.domain.within_claimed_values(case))

    def _wrong_again(self, failure: Failure) -> Failure | None:
        again = merged(self.run([failure.failing])[0], "value")
        if again is None:
            return None
        wrong = np.zeros_like(failure.wrong)
        wrong[again.calls] = again.wrong
        return failure.with_wrong(wrong & failure.wrong)

    def _each_alone(self, case: Case, symptom: str) -> Failure | None:
        found = []
        for call in range(min(case.count, _CALLS_WHEN_ISOLATED)):
            if failure := self.failures([case.call(call)], symptom, fresh=True)[0]:
                whole = Case(case.operands, case.steps, failure.case.outputs)
                found.append(
                    replace(failure, case=whole, expectation=self.reference.expect(whole), calls=np.array([call]))
                )
        return merged(found, symptom)


def _is_repeated(failure: Failure, outcome: Outcome) -> bool:
    if failure.actual is None:
        endings = {run.ending for run in outcome.runs} - {"returned"}
        return bool(endings or outcome.effects)
    values = outcome.runs[0].values
    if values is None or (values.dtype, values.shape) != (failure.actual.dtype, failure.actual.shape):
        return False
    differs = bits_of(values) != bits_of(failure.actual)
    return not np.any(differs if failure.wrong is None else differs & failure.wrong)


def _batches(cases: Iterator[Case], sizes: tuple[int, int]) -> Iterator[list[Case]]:
    """Small at first, since the first candidates are the likeliest."""
    size, most = sizes
    while batch := list(islice(cases, size)):
        yield batch
        size = 1 if batch[-1].weight > _BATCH_ELEMENTS // 64 else min(2 * size, most)
