"""Judge a batch with less work for the reference: small cases in one pass, and long ones without their repeats."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from conformance.generate.fill import PERIOD
from conformance.judge.compare import Judgement, judge
from conformance.judge.meter import Meter
from conformance.model.case import Case, Operand, omitted
from conformance.model.dtypes import Array, bits_of
from conformance.model.layout import Shape
from conformance.reference.expectation import RETURN, Reference
from conformance.workers.outcome import Outcome

_MOST_ELEMENTS = 6000  # of a case that is worth merging
_LEAST_PERIODS = 4  # of a case that is worth cutting short
_NONE = np.zeros(0, int)


def judge_all(
    reference: Reference, made: Sequence[tuple[Case, Outcome]], meter: Meter | None = None
) -> list[Judgement]:
    """The short cuts can only clear a case. Any other is judged by itself, and whole."""
    is_elementwise = reference.spec.signature.is_elementwise
    groups: dict[object, list[tuple[Case, Array]]] = defaultdict(list)
    cleared: dict[int, Array] = {}  # for each call, its undecided elements
    for case, outcome in made:
        values = outcome.runs[0].values
        if values is None or len(outcome.runs) > 1 or outcome.effects or outcome.others:
            continue
        is_small, is_long = 0 < values.size <= _MOST_ELEMENTS, values.size >= _LEAST_PERIODS * PERIOD * len(values)
        if not (is_small or (is_long and is_elementwise)):
            continue
        plan = reference.plan(case)
        geometry, verdict, *_ = reference.outline(plan, case)
        if verdict or values.shape[1:] != geometry.shape or values.dtype != plan.result.numpy:
            continue
        if is_small:
            shapes = () if is_elementwise else (each.shape for each in case.operands)
            groups[id(plan), *case.attributes.values(), *shapes].append((case, values))
        elif (shortened := _without_repeats(case, values)) and _doubtful(reference, *shortened, meter) is None:
            cleared[id(case)] = _NONE
    for group in (each for each in groups.values() if len(each) > 1):
        found = _by_elements(reference, group, meter) if is_elementwise else _by_calls(reference, group)
        cleared |= {id(case): each for (case, _), each in zip(group, found, strict=True) if each is not None}
    return [
        _passed(case, outcome, cleared[id(case)]) if id(case) in cleared else judge(reference, case, outcome, meter)
        for case, outcome in made
    ]


def _passed(case: Case, outcome: Outcome, undecided: Array) -> Judgement:
    size = np.size(outcome.runs[0].values)  # type: ignore[arg-type]
    if undecided is _NONE:
        return Judgement(outcome, case.count, size)
    total = int(undecided.sum())
    return Judgement(outcome, int(np.count_nonzero(undecided < size // case.count)), size - total, total)


def _by_calls(reference: Reference, group: list[tuple[Case, Array]]) -> list[Array | None]:
    """Cases of the same shapes, as one."""
    first, starts = group[0][0], list(accumulate([case.count for case, _ in group], initial=0))
    columns = zip(*(case.operands for case, _ in group), strict=True)
    operands = [Operand(column[0].form, np.concatenate([each.data for each in column])) for column in columns]
    expectation = reference.expect(first.with_operands(operands))
    wrong = expectation.wrong(np.concatenate([values for _, values in group]))
    doubtful, undecided = expectation.duties() != RETURN, expectation.undecided()
    doubtful = doubtful if wrong is None else doubtful | wrong.reshape(len(wrong), -1).any(axis=1)
    return [
        None if doubtful[start:end].any() else _NONE if undecided is None else undecided[start:end]
        for start, end in pairwise(starts)
    ]


def _by_elements(reference: Reference, group: list[tuple[Case, Array]], meter: Meter | None) -> list[Array | None]:
    """Each element of each result becomes a call of its own."""
    actual = np.concatenate([values.reshape(-1) for _, values in group])
    starts = list(accumulate([values.size for _, values in group], initial=0))
    first = group[0][0]
    operands = []
    for position, given in enumerate(first.operands):
        if given.form == "omitted":
            operands.append(omitted(len(actual)))
            continue
        column = np.concatenate([_spread(case, position, values.shape) for case, values in group], axis=None)
        operands.append(Operand(given.form, column[:, None] if given.shape else column))
    doubtful = _doubtful(reference, first.with_operands(operands), actual, meter)
    flags = [False] * len(group) if doubtful is None else np.logical_or.reduceat(doubtful, starts[:-1]).tolist()
    return [None if is_doubtful else _NONE for is_doubtful in flags]


def _spread(case: Case, position: int, shape: Shape) -> Array:
    data = case.operands[position].data
    if data.shape == shape:
        return data
    whole = np.empty(shape, data.dtype)
    whole[...] = case.aligned(position)
    return whole


def _without_repeats(case: Case, values: Array) -> tuple[Case, Array] | None:
    """The first block of a long case and what follows the last, if the others repeat it, in operands and results."""
    if any(each.shape not in (values.shape[1:], ()) for each in case.operands):
        return None
    count, length = len(values), values[0].size
    end = (length - len(case.operands)) // PERIOD * PERIOD  # the last few elements are set apart
    parts = []
    for data in (values, *(each.data for each in case.operands)):
        if data.ndim > 1:
            data = data.reshape(count, length)
            if not np.array_equal(bits_of(data[:, PERIOD:end]), bits_of(data[:, : end - PERIOD])):
                return None
            data = np.concatenate([data[:, :PERIOD], data[:, end:]], axis=1)
        parts.append(data)
    operands = [Operand(each.form, data) for each, data in zip(case.operands, parts[1:], strict=True)]
    return case.with_operands(operands), parts[0]


def _doubtful(reference: Reference, case: Case, actual: Array, meter: Meter | None) -> Array | None:
    """The calls that need not return, or have a wrong or an undecided element. None if there are none."""
    expectation = reference.expect(case)
    if not expectation.has_values:
        return np.ones(case.count, bool)
    actual = actual.reshape(case.count, *expectation.shape)
    if meter:
        meter.add(expectation, actual)
    wrong = expectation.wrong(actual)
    undecided = expectation.undecided()
    if wrong is None and undecided is None and expectation.duty is RETURN:
        return None
    doubtful = (expectation.duties() != RETURN) | (undecided is not None and undecided > 0)
    return np.asarray(doubtful if wrong is None else doubtful | wrong.reshape(case.count, -1).any(axis=1))
