"""The one loop: send cases to the worker in batches, judge what comes back, and hand failures to triage."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

import numpy as np

from conformance.execute.outcome import Outcome, WorkerLost
from conformance.execute.worker import Seat
from conformance.judge.bulk import judge_all
from conformance.judge.compare import Failure, lost_call
from conformance.judge.triage import Triage
from conformance.model.case import Case
from conformance.model.dtypes import DType

_Batch = list[tuple[str, Case]]

_MOST_CASES = 128
_BATCH_ELEMENTS = 1 << 18
# Past these, the backend is lost so often that going on would take hours and tell nothing new.
_MOST_HANGS = 12
_MOST_SLOW_RESTARTS = 25


class Driver:
    def __init__(self, seat: Seat, triage: Triage, on_progress: Callable[[int], None]) -> None:
        self.calls: Counter[DType] = Counter()
        self.elements: Counter[DType] = Counter()
        self.wrong_elements = 0
        self.has_given_up = False
        self.watch: Callable[[Case, Outcome], None] = lambda case, outcome: None
        self.before_first_failure: Callable[[], None] | None = None
        self._seat = seat
        self._triage = triage
        self._reference = triage.lab.reference
        self._on_progress = on_progress
        self._losses: Counter[str] = Counter()
        self._skips_other_ops = False

    def run(self, cases: Iterable[tuple[str, Case]]) -> None:
        """Each case comes with the name of its source. The next batch is made while the worker is busy."""
        batches = _batches(cases)
        ready: list[_Batch] = []

        def make_next() -> None:
            ready.extend(islice(batches, 0 if ready else 1))

        make_next()
        while ready and not self.has_given_up:
            self._run_batch(ready.pop(), make_next)
            make_next()

    def _run_batch(self, batch: _Batch, meanwhile: Callable[[], None]) -> None:
        triage, op = self._triage, self._reference.spec.op
        waiting = deque([batch])
        while waiting and not self.has_given_up:
            batch = [
                (source, safe)
                for source, case in waiting.popleft()
                if case.op == op or not self._skips_other_ops
                for safe in triage.made_safe(case)
            ]
            if not batch:
                continue
            try:
                cases = [case for _, case in batch]
                outcomes = self._seat.worker.run(cases, triage.patience, copy=False, meanwhile=meanwhile)
            except WorkerLost as loss:
                waiting.extendleft(reversed(self._recover(batch, loss)))
                continue
            failures: list[tuple[str, Failure]] = []
            calls = 0
            for _, case in batch:
                triage.history.add(case)
            sources = [source for source, case in batch if case.op == op]
            made = [(case, outcome) for (_, case), outcome in zip(batch, outcomes, strict=True) if case.op == op]
            for source, (case, outcome), judgement in zip(sources, made, judge_all(self._reference, made), strict=True):
                self.watch(case, outcome)
                cell = self._reference.cell(case)
                self.calls[cell] += judgement.calls
                self.elements[cell] += judgement.elements
                calls += judgement.calls
                failures += [(source, failure) for failure in judgement.failures]
            self.wrong_elements += sum(_wrong_elements(failure) for _, failure in failures)
            if failures and (prepare := self.before_first_failure):
                self.before_first_failure = None
                prepare()
            triage.examine(failures)
            self._on_progress(calls)

    def _recover(self, batch: _Batch, loss: WorkerLost) -> list[_Batch]:
        """Examine the call that the worker was lost in. The rest of the batch is to be made again."""
        triage = self._triage
        source, case = batch[loss.case]
        before, after = batch[: loss.case], batch[loss.case + 1 :]
        if case.op != self._reference.spec.op:
            self._skips_other_ops = True  # that op's own unit reports it
            triage.history.clear()
            return [before, after]
        for _, earlier in before:
            triage.history.add(earlier)
        patience, known = triage.patience, triage.trigger_count
        triage.examine([(source, lost_call(self._reference, case, loss))])
        triage.history.clear()
        if triage.patience > patience:
            return [batch]  # it was only slow
        self.calls[self._reference.cell(case)] += 1
        self._losses[loss.ending] += 1
        is_slow = not triage.lab.starts_cheaply
        self.has_given_up = self._losses["hang"] >= _MOST_HANGS or (
            is_slow and self._losses.total() >= _MOST_SLOW_RESTARTS
        )
        # With no new trigger to steer by, the case's later calls would only be lost in the same way.
        kept = [*range(loss.call), *(range(loss.call + 1, case.count) if triage.trigger_count > known else ())]
        return [before, [(source, case.calls(kept))] if kept else [], after]


def _batches(cases: Iterable[tuple[str, Case]]) -> Iterator[_Batch]:
    batch: _Batch = []
    weight = 0
    for source, case in cases:
        if batch and (weight + case.weight > _BATCH_ELEMENTS or len(batch) == _MOST_CASES):
            yield batch
            batch, weight = [], 0
        batch.append((source, case))
        weight += case.weight
    if batch:
        yield batch


def _wrong_elements(failure: Failure) -> int:
    if failure.wrong is not None:
        return int(np.count_nonzero(failure.wrong))
    return len(failure.calls) * int(np.prod(failure.expectation.shape))
