"""Where a fault ends: the nearest values and lengths at which its minimal case passes."""

from collections.abc import Iterator

import numpy as np

from conformance.diagnose.conditions import Condition, condition
from conformance.diagnose.conditions.values import InClass
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import FLOAT64, Array
from conformance.model.literal import format_values
from conformance.reference.expectation import Reference
from conformance.shrink import edits
from conformance.shrink.values import EVERYWHERE, ladder, only_value


def value_ranges(experiments: Experiments, minimal: Failure, conditions: list[Condition]) -> list[Condition]:
    """For conditions on a magnitude: the edge values on either side between which the fault lies."""
    found = []
    for position in _graded_operands(experiments, minimal, conditions):
        ends = [_passing_edge(experiments, minimal, position, is_upwards) for is_upwards in (False, True)]
        if any(each is not None for each in ends):
            sides = zip(ends, (-np.inf, np.inf), strict=True)
            low, high = (side if end is None else float(exact.convert(end, FLOAT64)[0]) for end, side in sides)
            found.append(condition("range", experiments.spec.names[position], low, high))
    return found


def threshold_phrase(experiments: Experiments, minimal: Failure, conditions: list[Condition]) -> str:
    """Where a fault of large magnitudes begins. An approximate op has such a place for each way of overflowing."""
    for position in _graded_operands(experiments, minimal, conditions):
        given = minimal.case.operands[position]
        is_negative = bool(exact.sign_bit(given.data).any())
        if (edge := _passing_edge(experiments, minimal, position, is_upwards=is_negative)) is not None:
            end = format_values(_nearest_passing(experiments, minimal, position, edge))[0]
            return f"{'below' if is_negative else 'above'} {end} in {given.dtype}"
    return ""


def interval_condition(experiments: Experiments, minimal: Failure, position: int, passing: Array) -> Condition | None:
    """For a value that fails among edge values that all pass: the interval around it, unless it stands alone."""
    given = minimal.case.operands[position]
    held, ordinals = int(exact.ordinal(given.data.reshape(-1)[:1])[0]), exact.ordinal(passing).tolist()
    below, above = [each for each in ordinals if each < held], [each for each in ordinals if each > held]
    if not (below and above) or experiments.budget.compiles_constants(minimal.case.operands):
        return None
    if not any(_fails_at(experiments, minimal, position, _value(held + step, given)) for step in (-1, 1)):
        return None
    ends = (_nearest_passing(experiments, minimal, position, _value(each, given)) for each in (max(below), min(above)))
    return condition(
        "interval", experiments.spec.names[position], *(float(exact.convert(each, FLOAT64)[0]) for each in ends)
    )


def passing_neighbours(experiments: Experiments, minimal: Failure, conditions: tuple[Condition, ...]) -> list[Case]:
    """Calls one step outside a threshold. The grid has few lengths and values, and would not see it move a little."""
    candidates = [*filter(None, _other_lengths(experiments.reference, minimal.case, conditions))]
    if not experiments.budget.is_dear(minimal.symptom) and not experiments.budget.compiles_constants(
        minimal.case.operands
    ):
        for position in _graded_operands(experiments, minimal, list(conditions)):
            edges = (_passing_edge(experiments, minimal, position, is_upwards) for is_upwards in (False, True))
            ends = [_nearest_passing(experiments, minimal, position, each) for each in edges if each is not None]
            candidates += [edits.substituted(minimal.case, {position: EVERYWHERE}, end) for end in ends]
    for name, *limits in (each.arguments for each in conditions if each.kind == "interval"):
        masks = {experiments.spec.names.index(name): EVERYWHERE}
        candidates += [edits.substituted(minimal.case, masks, np.array([float(end)])) for end in limits]
    candidates = [each for each in candidates if experiments.domain.admits(each)]
    return [case for case, failures in zip(candidates, experiments.run(candidates), strict=True) if not failures]


def _other_lengths(reference: Reference, case: Case, conditions: tuple[Condition, ...]) -> Iterator[Case | None]:
    shape = reference.geometry(case).extents or ()
    for each in conditions if shape else ():
        longest = int(np.argmax(shape))
        if each.kind in ("length", "between") and shape[longest] > 1:
            yield edits.along_extent(reference, case, longest, np.arange(1, shape[longest]))
        if each.kind == "between":
            yield edits.of_length(case, int(each.arguments[1]) + 1)
        if each.kind == "size":
            yield each.removed(reference, case)


def _graded_operands(experiments: Experiments, minimal: Failure, conditions: list[Condition]) -> list[int]:
    graded = (each for each in conditions if isinstance(each, InClass) and each.family in ("negative", "large"))
    positions = dict.fromkeys(experiments.spec.names.index(each.operands[0]) for each in graded)
    return [at for at in positions if only_value(minimal.case.operands[at]) is not None]


def _fails_at(experiments: Experiments, minimal: Failure, position: int, value: Array) -> bool:
    return experiments.first([edits.substituted(minimal.case, {position: EVERYWHERE}, value)], minimal) is not None


def _passing_edge(experiments: Experiments, minimal: Failure, position: int, is_upwards: bool) -> Array | None:
    """The nearest edge value of the same sign that passes, if the furthest does."""
    values = ladder(experiments, minimal.case, position)
    held = float(exact.convert(minimal.case.operands[position].data.reshape(-1)[:1], FLOAT64)[0])
    numbers = exact.convert(values, FLOAT64)
    beyond = np.flatnonzero(np.isfinite(numbers) & (numbers >= 1 if held > 0 else numbers <= -1) & (numbers != held))
    beyond = beyond[(numbers[beyond] > held) == is_upwards]
    values = values[beyond[np.argsort(numbers[beyond] * (1 if is_upwards else -1))]]
    failing, passing = -1, len(values) - 1
    if not len(values) or _fails_at(experiments, minimal, position, values[-1:]):
        return None
    while passing - failing > 1:
        middle = (failing + passing) // 2
        fails = _fails_at(experiments, minimal, position, values[middle : middle + 1])
        failing, passing = (middle, passing) if fails else (failing, middle)
    return np.asarray(values[passing : passing + 1])


def _nearest_passing(experiments: Experiments, minimal: Failure, position: int, edge: Array) -> Array:
    given = minimal.case.operands[position]
    failing, passing = (int(exact.ordinal(each)[0]) for each in (given.data.reshape(-1)[:1], edge))
    while abs(passing - failing) > 1:
        middle = (failing + passing) // 2
        fails = _fails_at(experiments, minimal, position, _value(middle, given))
        failing, passing = (middle, passing) if fails else (failing, middle)
    return _value(passing, given)


def _value(ordinal: int, like: Operand) -> Array:
    return exact.of_ordinal(np.array([ordinal], np.uint64), like.dtype)
