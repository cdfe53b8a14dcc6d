"""Judge a batch with less work for the reference: small cases in one pass, and long ones without their repeats."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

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


def judge_all(
    reference: Reference, made: Sequence[tuple[Case, Outcome]], meter: Meter | None = None
) -> list[Judgement]:
    """The short cuts can only clear a case. Any other is judged by itself, and whole."""
    groups: dict[object, list[tuple[Case, Array]]] = defaultdict(list)
    cleared: dict[int, Array] = {}
    for case, outcome in made if reference.spec.signature.is_elementwise else ():
        values = outcome.runs[0].values
        if values is None or len(outcome.runs) > 1 or outcome.effects or outcome.others:
            continue
        is_small, is_long = 0 < values.size <= _MOST_ELEMENTS, values.size >= _LEAST_PERIODS * PERIOD * len(values)
        if not (is_small or is_long):
            continue
        plan = reference.plan(case)
        geometry, verdict, *_ = reference.outline(plan, case)
        if verdict or values.shape[1:] != geometry.shape or values.dtype != plan.result.numpy:
            continue
        if is_small:
            groups[id(plan), *case.attributes.values()].append((case, values))
        elif (shortened := _without_repeats(case, values)) and _doubtful(reference, *shortened, meter) is None:
            cleared[id(case)] = values
    for group in (each for each in groups.values() if len(each) > 1):
        for (case, values), is_clear in zip(group, _are_clear(reference, group, meter), strict=True):
            if is_clear:
                cleared[id(case)] = values
    return [
        Judgement(outcome, case.count, cleared[id(case)].size)
        if id(case) in cleared
        else judge(reference, case, outcome, meter)
        for case, outcome in made
    ]


def _are_clear(reference: Reference, group: list[tuple[Case, Array]], meter: Meter | None) -> list[bool]:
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
    return [True] * len(group) if doubtful is None else (~np.logical_or.reduceat(doubtful, starts[:-1])).tolist()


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
