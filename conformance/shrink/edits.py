"""Edits that take one feature out of a case. None of them says whether the result is claimed, or still fails."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.generate.edges import carrier
from conformance.model import exact
from conformance.model.case import Case, Operand, broadcast_shape, operand
from conformance.model.dtypes import Array, DType
from conformance.model.layout import CONTIGUOUS, Layout, Shape
from conformance.model.literal import tiled
from conformance.reference.evaluate import Scope
from conformance.reference.expectation import Reference
from conformance.spec.attribute import entries_of
from conformance.spec.geometry import Geometry, fitted_sizes
from conformance.spec.sizes import size_of

_ROOM = 7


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
        scope = Scope(replace(plan, compute=dtype, result=dtype), [None] * len(case.operands))
        data = np.repeat(scope.evaluate(reference.spec.names[position]), case.count)
    elif given.form == "scalar":
        data = exact.convert(data, dtype)
    if not given.is_tensor:
        sizes = reference.geometry(case).sizes
        own = [sizes.get(name, 1) for name in reference.spec.signature.operands[position].dimensions]
        data = np.broadcast_to(data.reshape(-1, *[1] * len(own)), (case.count, *own))
    return case.with_operand(position, Operand("tensor", data, given.layout))


def unshared(case: Case) -> Case:
    return each_operand(case, lambda _, each: replace(each, buffer=0))


def broadcast_out(reference: Reference, case: Case, position: int) -> Case:
    """One tensor written out along the leading axes that it is broadcast over."""
    given, shape = case.operands[position], reference.geometry(case).full_shape(position)
    if shape is None or not given.is_tensor or given.shape == shape:
        return case
    data = given.data.reshape(case.count, *[1] * (len(shape) - len(given.shape)), *given.shape)
    return case.with_operand(position, Operand(given.form, np.broadcast_to(data, (case.count, *shape))))


def as_vectors(reference: Reference, case: Case) -> Case:
    """0-d tensors as vectors of one element."""
    plain = reference.spec.plain_attributes((1,))
    case = case.with_attributes({name: plain[name] for name in reference.spec.signature.with_entries})
    return each_operand(case, lambda _, each: each.holding(each.data[:, None]) if each.is_tensor else each)


def in_dtype(reference: Reference, case: Case, dtype: DType, only: int | None = None) -> Case:
    """The promoted operands, or one of them, converted. Python scalars follow suit when all operands do."""

    def convert(position: int, given: Operand) -> Operand:
        if position not in reference.spec.promoted or only not in (None, position) or given.form == "omitted":
            return given
        return given.holding(exact.convert(given.data, carrier(dtype) if given.form == "scalar" else dtype))

    return each_operand(case, convert)


def in_own_dtype(case: Case, position: int, dtype: DType) -> Case:
    given = case.operands[position]
    return case.with_operand(position, given.holding(exact.convert(given.data, dtype)))


def gathered(case: Case, places: tuple[Array, ...], shape: Shape, keep_rank0: bool = True) -> Case:
    """Calls of an elementwise op on plain tensors of a shape, made of chosen elements of the results.

    `places` index calls and result axes, and are (calls, elements). Single values stay single if `keep_rank0`,
    and then come from the first element of each call.
    """
    whole = (case.count, *(broadcast_shape([each.shape for each in case.operands]) or ()))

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


def along_extent(reference: Reference, case: Case, extent: int, kept: Array) -> Case:
    """Some indices of one of a call's extents, in every operand that has it. Dimensions that depend on it follow."""
    geometry = reference.geometry(case)
    edited = _taken(geometry, case, extent, kept)
    edited = edited.with_attributes(views) if (views := _views_following(geometry, case, extent, len(kept))) else edited
    edited = _refitted(reference, edited, (geometry.names[extent], (geometry.extents or ())[extent], kept))
    return _with_indices_held(reference, edited, geometry)


def _with_indices_held(reference: Reference, case: Case, before: Geometry) -> Case:
    """One that a shorter extent leaves beyond its range goes to the new end, so that a large one stays large."""
    for position, described in enumerate(reference.spec.operands.values()):
        if described.range and (given := case.operands[position]).dtype.kind == "integer":
            (low, old), (_, new) = (
                [size_of(end, each.numbers()) for end in described.range] for each in (before, reference.geometry(case))
            )
            data = given.data
            if low <= new < min(old, given.dtype.highest):
                data = np.where((data > new) & (data <= old), data.dtype.type(new), data)
            if given.dtype.lowest < (least := 2 * low - new - 1) < low:  # one that counts from the end
                data = np.where((data < least) & (data >= 2 * low - old - 1), data.dtype.type(least), data)
            case = case.with_operand(position, given.holding(data))
    return case


def with_more_room(reference: Reference, case: Case, least: int = 1) -> Case:
    """Each extent of at least that length is longer, and each integer attribute further from its plainest value."""
    for extent, size in enumerate(reference.geometry(case).extents or ()):
        if least <= size < _ROOM and case.weight < 1 << 16:
            case = along_extent(reference, case, extent, np.arange(_ROOM) % size)
    for name, attribute in reference.spec.attributes.items():
        if attribute.type == "integer" and case.attributes[name] is not None and not attribute.dimensions:
            further = 3 * np.array(entries_of(case.attributes[name])) - 2 * attribute.plainest
            entries = np.clip(further, *attribute.tested({})[:2]).astype(int).tolist()
            case = with_attribute(reference, case, name, attribute.assembled(entries))
    return case


def _views_following(geometry: Geometry, case: Case, axis: int, length: int | None) -> dict[str, Any]:
    views, shape = geometry.signature.views if geometry.shape is not None else (), case.operands[0].shape
    return {name: view.following(case.attributes[name], shape, axis, length) for name, view in views}


def with_attribute(reference: Reference, case: Case, name: str, value: Any) -> Case:
    """Dimensions that depend on it follow."""
    return _refitted(reference, case.with_attributes({name: value}), ("", 0, np.zeros(0, int)))


def _refitted(reference: Reference, case: Case, edit: tuple[str, int, Array]) -> Case:
    """`edit` is a dimension that was changed, its old size, and the indices that it kept."""
    geometry, (edited, old, kept) = reference.geometry(case), edit
    if not geometry.signature.sizes or geometry.extents is None:
        return case
    for name, size in fitted_sizes(geometry.signature, geometry.sizes, case.attributes).items():
        if size != (length := geometry.sizes[name]) and name != edited and length:
            # One that is made of blocks of the edited one keeps the same indices in each.
            is_in_blocks = old and not length % old and size * old == length * len(kept)
            places = np.add.outer(np.arange(0, length, old), kept).ravel() if is_in_blocks else np.arange(size) % length
            case = _taken(geometry, case, geometry.names.index(name), places)
    return case


def _taken(geometry: Geometry, case: Case, extent: int, kept: Array) -> Case:
    def take(position: int, given: Operand) -> Operand:
        own = geometry.operand_extents[position]
        if extent not in own or (given.shape[own.index(extent)] == 1 and not geometry.names[extent]):
            return given
        return given.holding(np.take(given.data, kept, 1 + own.index(extent)))

    return each_operand(case, take)


def without_extent(reference: Reference, case: Case, extent: int, index: int) -> Case | None:
    """With one index of an extent in place of its axis. None if an attribute cannot do without that axis."""
    geometry, signature = reference.geometry(case), reference.spec.signature

    def take(position: int, given: Operand) -> Operand:
        own = geometry.operand_extents[position]
        if extent not in own:
            return given
        axis = own.index(extent)
        layout = given.layout.on_axes([each for each in range(len(own)) if each != axis])
        return given.holding(np.take(given.data, 0 if given.shape[axis] == 1 else index, 1 + axis), layout)

    changes: dict[str, Any] = {
        name: case.attributes[name][:extent] + case.attributes[name][extent + 1 :] for name in signature.of_each_axis
    } | _views_following(geometry, case, extent, None)
    if (given := case.attributes.get(signature.axis)) is not None:
        rank = max(len(each.shape) for each in case.operands)
        axes = [
            axis - (axis > extent) if axis >= 0 else axis + (axis + rank < extent)
            for axis in (given if isinstance(given, tuple) else (given,))
            if axis not in (extent, extent - rank)
        ]
        if not isinstance(given, tuple) and not axes:
            return None
        changes[signature.axis] = tuple(axes) if isinstance(given, tuple) else axes[0]
    return each_operand(case, take).with_attributes(changes)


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
