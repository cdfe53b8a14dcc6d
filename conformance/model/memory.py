"""A call's operands as they lie in memory: each is a view of a buffer, which several may share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from conformance.model.dtypes import Array
from conformance.model.layout import placement
from conformance.model.strided import laid_out, new_buffer

if TYPE_CHECKING:
    from conformance.model.case import Operand


def buffer_bytes(operands: Sequence[Operand], given: Operand) -> int:
    """The size, for one call, of the buffer that one of the operands lies in."""
    sharing = [each for each in operands if each.buffer == given.buffer] if given.buffer else [given]
    return max([placement(each.layout, each.shape)[2] * each.data.itemsize for each in sharing])


def same_view(first: Operand, second: Operand) -> bool:
    """Whether a call gets one tensor for both."""
    views = [(each.buffer, each.form, each.dtype, each.shape, each.layout) for each in (first, second)]
    return bool(first.buffer) and views[0] == views[1]


def views_of(operands: Sequence[Operand], call: int = 0) -> list[Array]:
    """One call's operands, in new buffers."""
    buffers = {each.buffer: new_buffer(buffer_bytes(operands, each)) for each in operands if each.buffer}
    return [
        laid_out(
            buffers[each.buffer] if each.buffer else new_buffer(buffer_bytes(operands, each)),
            each.data[call, ...],
            *placement(each.layout, each.shape)[:2],
        )
        for each in operands
    ]


def as_shared(operands: Sequence[Operand]) -> list[Array]:
    """Each operand's data, once all have been written to their buffers in turn."""
    sizes = {each.buffer: buffer_bytes(operands, each) for each in operands}
    buffers = {number: new_buffer(size * len(operands[0].data)) for number, size in sizes.items()}
    views = []
    for each in operands:
        strides, first, _ = placement(each.layout, each.shape)
        views.append(
            laid_out(buffers[each.buffer], each.data, (sizes[each.buffer] // each.data.itemsize, *strides), first)
        )
    return [view.copy() for view in views]


def agree_where_shared(operands: Sequence[Operand]) -> bool:
    """Whether the operands of a single call have the same bytes where they overlap."""
    sharing = [each for each in operands if each.buffer]
    return all(data.tobytes() == each.data.tobytes() for data, each in zip(as_shared(sharing), sharing, strict=True))
