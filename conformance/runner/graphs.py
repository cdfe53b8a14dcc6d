"""The single calls that a graph comes to on one backend, which is how a saved graph is judged."""

from collections.abc import Iterator

from conformance.model.case import Case, Operand, single_call
from conformance.names import DTYPES
from conformance.runner.running import RunningBackend
from conformance.spec.calls import check_size
from conformance.workers.outcome import WorkerLost


def calls_of(op: str, case: Case, running: RunningBackend) -> Iterator[Case]:
    """Those of one op, each on what the earlier steps gave. It ends at a step that is not claimed, or gives nothing."""
    values = list(case.operands)
    last = max((at for at, step in enumerate(case.steps) if step.op == op), default=-1)
    for at, step in enumerate(case.steps[: last + 1]):
        call = single_call(step.op, [values[each] for each in step.operands], step.attributes, step.results)
        if len(case.steps) > 1 and not _is_claimed(call, running):
            return
        if step.op == op:
            yield call
        if at == last or running.description.protocol < 2:
            return
        results = tuple(range(len(values), len(values) + step.results))
        try:
            (outcome,) = running.spare.current.run([Case(case.operands, case.steps[: at + 1], results)])
        except WorkerLost:
            return  # the unit of that step's op reports it
        given = [each.runs[0].values for each in (outcome, *outcome.others)]
        values += [Operand("tensor", each) for each in given if each is not None]
        if len(values) <= results[-1]:
            return


def _is_claimed(call: Case, running: RunningBackend) -> bool:
    if not running.has(call.op):
        return False
    domain = running.domain(call.op, DTYPES)
    try:
        check_size(domain.spec, call)
    except ValueError:
        return False
    return domain.admits(call)
