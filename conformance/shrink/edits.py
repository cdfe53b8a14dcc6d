"""Edits that take one feature out of a case. None of them says whether the result is claimed, or still fails."""

import math
from collections.abc import Callable

import numpy as np

from conformance.generate.edges import carrier
from conformance.model import exact
from conformance.model.case import Case, Operand, broadcast_shape, operand
from conformance.model.dtypes import Array, DType
from conformance.model.layout import CONTIGUOUS, Layout, Shape
from conformance.model.literal import tiled
from conformance.reference.evaluate import Scope
from conformance.reference.expectation import Reference


def whole_shape(case: Case) -> Shape | None:
    return broadcast_shape([each.shape for each in case.operands])


def length_of(case: Case) -> int:
    return math.prod(whole_shape(case) or max(each.shape for each in case.operands))


def each_operand(case: Case, edit: Callable[[int, Operand], Operand]) -> Case:
    return case.with_operands([edit(position, each) for position, each in enumerate(case.operands)])


def with_layout(case: Case, position: int, layout: Layout = CONTIGUOUS) -> Case:
    return case.with_operand(position, case.operands[position].holding(case.operands[position].data, layout))


def as_tensor(reference: Reference, case: Case, position: int) -> Case:
    """A Python scalar, an omitted operand, a constant or a host array as a plain tensor of the same values."""
    given, plan = case.operands[position], reference.plan(case)
    dtype = reference.cell(case) if plan.verdict else plan.compute
    data = given.data
    if given.form == "omitted":
        scope = Scope(reference.spec, [None] * len(case.operands), dtype, dtype)
        data = np.repeat(scope.evaluate(reference.spec.names[position]), case.count)
    elif given.form == "scalar":
        data = exact.convert(data, dtype)
    return case.with_operand(position, Operand("tensor", data, given.layout))


def broadcast_out(case: Case, position: int) -> Case:
    """One tensor written out to the shape of the result."""
    given, shape = case.operands[position], whole_shape(case)
    if shape is None or not given.is_tensor or given.shape == shape:
        return case
    return case.with_operand(
        position, Operand(given.form, np.broadcast_to(case.aligned(position), (case.count, *shape)))
    )


def in_dtype(reference: Reference, case: Case, dtype: DType, only: int | None = None) -> Case:
    """The promoted operands, or one of them, converted. Python scalars follow suit when all operands do."""

    def convert(position: int, given: Operand) -> Operand:
        if position not in reference.spec.promoted or only not in (None, position) or given.form == "omitted":
            return given
        return given.holding(exact.convert(given.data, carrier(dtype) if given.form == "scalar" else dtype))

    return each_operand(case, convert)


def gathered(case: Case, places: tuple[Array, ...], shape: Shape, keep_rank0: bool = True) -> Case:
    """Calls of plain tensors of a shape, made of chosen elements of the results.

    `places` index calls and result axes, and are (calls, elements). Single values stay single if `keep_rank0`,
    and then come from the first element of each call.
    """
    whole = (case.count, *(whole_shape(case) or ()))

    def gather(position: int, given: Operand) -> Operand:
        if not given.shape and (keep_rank0 or not given.is_tensor):
            return Operand(given.form, given.data[places[0][:, 0]])
        return Operand(given.form, np.broadcast_to(case.aligned(position), whole)[places].reshape(-1, *shape))

    return each_operand(case, gather)


def flattened(case: Case) -> Case:
    """Tensors of one shape, beside any single values, as vectors."""
    return each_operand(
        case,
        lambda _, each: (
            operand(each.form, each.data.reshape(case.count, -1), Layout(offset=each.layout.offset))
            if each.shape
            else each
        ),
    )


def of_length(case: Case, length: int) -> Case:
    """The vectors of a call, repeated or cut to another length."""

    def stretch(_: int, given: Operand) -> Operand:
        return given.holding(given.data[:, tiled(np.arange(given.size), (length,))]) if given.shape else given

    return each_operand(case, stretch)


def along_axis(case: Case, axis: int, kept: Array | int) -> Case:
    """Some indices of an axis, counted from the last. With a single index, the axis goes."""

    def take(_: int, given: Operand) -> Operand:
        rank = len(given.shape)
        if rank < -axis:
            return given
        is_broadcast = given.shape[axis] == 1
        if not isinstance(kept, int):
            return given if is_broadcast else given.holding(np.take(given.data, kept, axis))
        layout = given.layout.on_axes([each for each in range(rank) if each != rank + axis])
        return given.holding(np.take(given.data, 0 if is_broadcast else kept, axis), layout)

    return each_operand(case, take)


def substituted(case: Case, masks: dict[int, Array], values: Array) -> Case:
    """A single call, once for each value, with that value in the masked elements of some operands."""

    def substitute(position: int, given: Operand) -> Operand:
        data = np.broadcast_to(given.data[:1], (len(values), *given.shape))
        if position in masks:
            column = exact.convert(values, given.dtype).reshape(-1, *(1,) * len(given.shape))
            data = np.where(masks[position], column, data)
        return given.holding(data)

    return each_operand(case, substitute)


def filled(case: Case, columns: list[Array]) -> Case:
    """The same signature, with a row of each column repeated through its operand in each call."""

    def fill(position: int, given: Operand) -> Operand:
        column = exact.convert(columns[position], given.dtype)
        data = column[:, tiled(np.arange(column.shape[1]), (given.size,))]
        return given.holding(data.reshape(len(column), *given.shape))

    return each_operand(case, fill)
