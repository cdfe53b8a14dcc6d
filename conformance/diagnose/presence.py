"""Look for a need in a case, and take it out."""

import numpy as np

from conformance.diagnose.conditions import (
    FORMS,
    LAYOUTS,
    LENGTHS,
    NUMBERED,
    RANGES,
    VALUES,
    Condition,
    admits_length,
    attribute_condition,
    position_mask,
)
from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64, Array
from conformance.model.layout import placement
from conformance.reference.expectation import Reference
from conformance.shrink import edits, value_classes
from conformance.shrink.value_classes import are_close, value_dtype

_MOST_RECHUNKED = 2048


def is_present(wanted: Condition, reference: Reference, case: Case, wrong: Array | None = None) -> Array | bool:
    """For the whole case, or call by call. `wrong` marks the wrong elements of each call, where that is known."""
    kind = wanted.kind
    positions = [reference.spec.names.index(name) for name in wanted.operands]
    given = case.operands[positions[0] if positions else 0]
    if kind in VALUES:
        marked = _marked(wanted, reference, case, positions)
        return False if marked is None else np.asarray(marked.reshape(case.count, -1).any(axis=1))
    if kind in (*FORMS, "tensor"):
        return given.form == kind
    if kind == "rule":
        return _meets_rule(wanted.arguments[0], reference, case)
    if kind == "single":
        return given.form != "omitted" and not given.shape
    if kind == "offset":
        return bool(placement(given.layout, given.shape)[1])  # a negative stride moves the first element too
    if kind in LAYOUTS:
        return bool(set(given.layout.kinds) - {"offset"}) if kind == "strided" else kind in given.layout.kinds
    if kind in LENGTHS:
        return _has_length(wanted, case, None if reference.spec.reduces else wrong)
    if kind == "mixed":
        dtypes = {case.operands[at].dtype.name for at in reference.spec.promoted if case.operands[at].is_tensor}
        return len(dtypes) > 1 and wanted.arguments[0] in dtypes
    if kind == "attribute":
        return _has_attribute(wanted, case)
    rank = max(len(each.shape) for each in case.operands)
    if kind == "broadcast":
        return given.form != "omitted" and given.shape != edits.whole_shape(case)
    if kind == "rank":
        return rank >= wanted.number
    if kind == "empty":
        return any(not each.size for each in case.operands)
    return rank == 0 if kind == "rank0" else True


def without(wanted: Condition, reference: Reference, case: Case, failure: Failure | None = None) -> Case | None:
    """The case with a need taken out and as little else changed as can be, if there is a way."""
    kind = wanted.kind
    positions = [reference.spec.names.index(name) for name in wanted.operands]
    if kind in VALUES:
        return _without_values(wanted, reference, case, positions)
    if kind in FORMS:
        return edits.as_tensor(reference, case, positions[0])
    if kind in LAYOUTS:
        layout = case.operands[positions[0]].layout
        return edits.with_layout(case, positions[0], *([] if kind in ("strided", "offset") else [layout.without(kind)]))
    if kind == "mixed":
        plan = reference.plan(case)
        return edits.in_dtype(reference, case, reference.cell(case) if plan.verdict else plan.compute)
    if kind in ("broadcast", "single"):
        for position, given in enumerate(case.operands):
            if given.form != "omitted":
                case = edits.broadcast_out(
                    edits.as_tensor(reference, case, position) if given.form == "scalar" else case, position
                )
        return case
    if kind == "rank0":
        return edits.each_operand(case, lambda _, each: each.holding(each.data[:, None]) if each.is_tensor else each)
    if kind in NUMBERED and not reference.spec.reduces:
        passing = wanted.number if kind in ("tail", "remainder") else 64 if kind == "between" else 1
        return _rechunked(case, passing, None if failure is None else failure.wrong)
    return None


def _meets_rule(rule: str, reference: Reference, case: Case) -> Array:
    """Where the dialect does not say which dtype a call is computed in, it may be that of any operand."""
    readings = [case]
    if reference.plan(case).verdict:
        dtypes = {case.operands[position].dtype for position in reference.spec.promoted}
        readings += [edits.in_dtype(reference, case, dtype) for dtype in dtypes]
    met = np.zeros(case.count, bool)
    for each in readings:
        met |= reference.expect(each).rules().get(rule, False)
    return met


def _has_attribute(wanted: Condition, case: Case) -> bool:
    name, _, sort = wanted.arguments[0].partition("=")
    value = case.attributes.get(name)
    if value is None or value is False:
        return False
    if sort == "negative" and isinstance(value, tuple):
        return any(axis < 0 for axis in value)
    return sort == "given" or attribute_condition(name, value) == wanted


def _has_length(wanted: Condition, case: Case, wrong: Array | None) -> Array | bool:
    """A kernel's loop runs over all the elements, or over the last axis."""
    length, shape = edits.length_of(case), edits.whole_shape(case)
    if wanted.kind == "length":
        return length >= wanted.number
    loops = {length, shape[-1] if shape else 1} - {0}
    if wanted.kind in ("between", "multiple", "remainder"):
        return any(admits_length(wanted, each) for each in loops)
    if wrong is None or not length:
        return any(position_mask(wanted, each).any() for each in loops)
    inside = [~(wrong.reshape(len(wrong), -1, each) & ~position_mask(wanted, each)).any(axis=(1, 2)) for each in loops]
    return np.asarray(np.any(inside, axis=0))


def _marked(wanted: Condition, reference: Reference, case: Case, positions: list[int]) -> Array | None:
    """The elements that meet a need of values: of its operand or, for a relation, of the result."""
    if any(case.operands[position].form == "omitted" for position in positions):
        return None
    data = case.operands[positions[0]].data
    if wanted.kind in value_classes.BY_NAME:
        return value_classes.members(
            value_classes.BY_NAME[wanted.kind], data, value_dtype(reference, case, positions[0])
        )
    if wanted.kind in RANGES:
        numbers, (low, high) = exact.convert(data, FLOAT64), map(float, wanted.arguments[1:])
        return np.asarray(
            (numbers >= low) & (numbers <= high) & ~(np.isin(numbers, (low, high)) & np.isfinite(numbers))
        )
    if wanted.kind == "exactly":
        text = wanted.arguments[1]
        if not exact.is_float(data) and text.lstrip("-").isdigit():
            return np.asarray(data == int(text)) if data.dtype != bool else None
        return np.asarray(exact.convert(data, FLOAT64) == float(text))
    if edits.whole_shape(case) is None:
        return None
    first, second = (exact.convert(case.aligned(position), FLOAT64) for position in positions)
    return np.asarray(first == second) if wanted.kind == "equal" else are_close(first, second)


def _without_values(wanted: Condition, reference: Reference, case: Case, positions: list[int]) -> Case | None:
    marked = _marked(wanted, reference, case, positions)
    if marked is None or case.operands[positions[-1]].dtype.kind == "bool":
        return None
    operands = list(case.operands)
    for position in positions:
        given = operands[position]
        mask = marked
        if len(positions) > 1:
            aligned = case.aligned(position)
            axes = tuple(axis for axis in range(1, marked.ndim) if aligned.shape[axis] == 1)
            mask = np.reshape(marked.any(axis=axes, keepdims=True), given.data.shape)
        # Rising with the position, which keeps bounds in order, and unlike any constant that a kernel looks for.
        plain = exact.convert(np.array([7 + 4 * position]), given.dtype)
        operands[position] = given.holding(np.where(mask, plain, given.data))
    return case.with_operands(operands)


def _rechunked(case: Case, length: int, wrong: Array | None) -> Case | None:
    """The wrong elements, in vectors of a length at which the fault does not show."""
    shape = edits.whole_shape(case)
    if not shape or not edits.length_of(case):
        return None
    flat = (
        np.flatnonzero(wrong)
        if wrong is not None
        else np.arange(0, case.count * edits.length_of(case), edits.length_of(case))
    )
    flat = flat[:: -(-len(flat) * length // _MOST_RECHUNKED)]
    places = np.unravel_index(np.repeat(flat[:, None], length, axis=1), (case.count, *shape))
    return edits.gathered(case, places, (length,))
