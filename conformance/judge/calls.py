"""Make calls in a worker, and judge them. A run, an experiment and `conformance try` all come through here."""

from collections.abc import Callable, Sequence

import numpy as np

from conformance.judge.bulk import judge_all
from conformance.judge.compare import Failure, Judgement, judge
from conformance.judge.meter import Meter
from conformance.judge.packing import packed_outcomes
from conformance.model.case import Case
from conformance.reference.expectation import Reference
from conformance.workers.outcome import WorkerLost
from conformance.workers.worker import RestartingWorker


class CallLost(Exception):
    """The worker crashed or hung in one of the cases. If that is of another op, there is no failure."""

    def __init__(self, index: int, failure: Failure | None) -> None:
        self.index, self.failure = index, failure


def judged_calls(
    worker: RestartingWorker,
    reference: Reference,
    cases: Sequence[Case],
    patience: float | None = None,
    meanwhile: Callable[[], None] | None = None,
    meter: Meter | None = None,
    packs: bool = False,
) -> list[Judgement]:
    """Cases of other ops are made, and not judged.

    A caller that has work to do `meanwhile` is running the bulk of the calls: they are expected to pass, and what they
    gave is good only until the worker's next calls.
    """
    made = packed_outcomes(worker, reference, cases) if packs else {}
    left = [at for at in range(len(cases)) if at not in made]
    try:
        alone = worker.current.run([cases[at] for at in left], patience, not meanwhile, meanwhile) if left else []
    except WorkerLost as loss:
        case, calls = cases[left[loss.case]], np.array([loss.call])
        is_own = case.op == reference.spec.op
        failure = (
            Failure(case, reference.expect(case), loss.ending, calls, None, None, loss.text, loss.detail)
            if is_own
            else None
        )
        raise CallLost(left[loss.case], failure) from None
    made |= dict(zip(left, alone, strict=True))
    outcomes = [made[at] for at in range(len(cases))]
    own = [(case, outcome) for case, outcome in zip(cases, outcomes, strict=True) if case.op == reference.spec.op]
    judged = iter(judge_all(reference, own, meter) if meanwhile else [judge(reference, *each) for each in own])
    return [
        next(judged) if case.op == reference.spec.op else Judgement(outcome)
        for case, outcome in zip(cases, outcomes, strict=True)
    ]
