"""The one loop: send cases to the worker in batches, judge what comes back, and hand failures to triage."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

import numpy as np

from conformance.gate.tallying import Numbered, Tallier
from conformance.judge.calls import CallLost, judged_calls
from conformance.judge.compare import Failure, Judgement
from conformance.judge.meter import Meter
from conformance.judge.strictest import StrictestPrecision
from conformance.model.case import Case
from conformance.model.dtypes import DType
from conformance.runner.seen import Seen
from conformance.triage.sorting import Triage
from conformance.workers.worker import RestartingWorker

_Batch = list[Numbered]

_MOST_CASES = 128
_BATCH_ELEMENTS = 1 << 18
# Past this, the backend is lost so often that going on would take hours and tell nothing new.
_MOST_HANGS = 12


class Driver:
    def __init__(
        self, worker: RestartingWorker, triage: Triage, tallier: Tallier, on_progress: Callable[[int], None]
    ) -> None:
        self.cells: dict[DType, Seen] = {}
        self.wrong_elements = 0
        self.has_given_up = False
        self.watch: Callable[[Case, Judgement], None] = lambda case, judgement: None
        self.before_first_failure: Callable[[], None] | None = None
        self._worker = worker
        self._triage = triage
        self._tallier = tallier
        self._reference = triage.experiments.reference
        self.meter = Meter(self._reference)
        self.strictest = StrictestPrecision(self._reference)
        self._on_progress, self._packs = on_progress, triage.experiments.budget.packs
        self._losses: Counter[str] = Counter()
        self._skips_other_ops = False

    def seen(self, cell: DType) -> Seen:
        return self.cells.get(cell) or self.cells.setdefault(cell, Seen(cell))

    def run(self, cases: Iterable[tuple[str, Case]]) -> None:
        """Each case comes with the name of its source. The next batch is made while the worker is busy."""
        claimed = self._triage.experiments.domain.within_claimed_values
        batches = batches_of(self._tallier.number(source, claimed(case)) for source, case in cases)
        ready: list[_Batch] = []

        def make_next() -> None:
            ready.extend(islice(batches, 0 if ready else 1))

        make_next()
        while ready and not self.has_given_up:
            self._run_batch(ready.pop(), make_next)
            make_next()

    def _run_batch(self, batch: _Batch, meanwhile: Callable[[], None]) -> None:
        waiting = deque([batch])
        while waiting and not self.has_given_up:
            batch = [safe for each in waiting.popleft() for safe in self._made_safe(each)]
            if not batch:
                continue
            try:
                cases = [each.case for each in batch]
                judgements = judged_calls(
                    self._worker, self._reference, cases, self._triage.patience, meanwhile, self.meter, self._packs
                )
            except CallLost as loss:
                waiting.extendleft(reversed(self._recover(batch, loss.index, loss.failure)))
            else:
                self._count(batch, judgements)

    def _made_safe(self, calls: Numbered) -> _Batch:
        if self._skips_other_ops and calls.case.op != self._reference.spec.op:
            return []
        split = self._triage.avoider.split(calls.case)
        if split is None:
            return [calls]
        calls.note_skipped(np.flatnonzero(split.skipped))
        for failure in split.lost:
            self._tallier.record(calls, failure)
        kept = [] if split.skipped.all() else [calls.only(np.flatnonzero(~split.skipped))]
        return [*kept, *(Numbered(calls.source, case) for case in split.freed)]

    def _count(self, batch: _Batch, judgements: list[Judgement]) -> None:
        failures: list[tuple[Numbered, Failure]] = []
        for each, judgement in zip(batch, judgements, strict=True):
            self._triage.history.add(each.case)
            if each.case.op == self._reference.spec.op:
                self.watch(each.case, judgement)
                self.strictest.add(each.case, judgement)
                leader = self._reference.leader(each.case)
                self.seen(leader.dtype).add(each.case, leader, judgement)
                failures += [(each, failure) for failure in judgement.failures]
        if failures:
            self._examine(failures)
        self._on_progress(sum(judgement.calls for judgement in judgements))

    def _examine(self, failures: list[tuple[Numbered, Failure]]) -> None:
        triage, tallier = self._triage, self._tallier
        self.wrong_elements += sum(failure.wrong_elements for _, failure in failures)
        if prepare := self.before_first_failure:
            self.before_first_failure = None
            prepare()
        triage.examine([(each.source, failure) for each, failure in failures])
        causes = triage.causes.values()
        if any(not cause.is_upstream for cause in causes):
            tallier.is_steady &= all(cause.kind != "state" and cause.witness.is_steady for cause in causes)
            tallier.check_steadiness([failure for _, failure in failures])
        for each, failure in failures:
            tallier.record(each, failure)

    def _recover(self, batch: _Batch, index: int, failure: Failure | None) -> list[_Batch]:
        """Examine the call that the worker was lost in. The rest of the batch is to be made again."""
        triage = self._triage
        lost, before, after = batch[index], batch[:index], batch[index + 1 :]
        case = lost.case
        if failure is None:
            self._skips_other_ops = True  # that op's own unit reports it
            triage.history.clear()
            return [before, after]
        for earlier in before:
            triage.history.add(earlier.case)
        patience, known = triage.patience, triage.trigger_count
        triage.examine([(lost.source, failure)])
        triage.history.clear()
        if triage.patience > patience:
            return [batch]  # it was only slow
        self._tallier.record(lost, failure)
        seen = self.seen(self._reference.cell(case))
        seen.calls += 1
        seen.failing_calls += 1
        self._losses[failure.symptom] += 1
        budget, call = triage.experiments.budget, failure.calls[0]
        self.has_given_up = self._losses["hang"] >= _MOST_HANGS or self._losses.total() >= budget.restarts
        kept, later = np.arange(call), np.arange(call + 1, case.count)
        if triage.trigger_count > known:
            kept = np.concatenate([kept, later])
        else:  # with no new trigger to steer by, the case's later calls would only be lost in the same way
            lost.note_skipped(later)
        return [before, [lost.only(kept)] if len(kept) else [], after]


def batches_of(cases: Iterable[Numbered]) -> Iterator[_Batch]:
    batch: _Batch = []
    weight = 0
    for each in cases:
        if batch and (weight + each.case.weight > _BATCH_ELEMENTS or len(batch) == _MOST_CASES):
            yield batch
            batch, weight = [], 0
        batch.append(each)
        weight += each.case.weight
    if batch:
        yield batch
