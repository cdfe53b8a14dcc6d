"""Where the elements of a kernel's tensor lie. Workers and reproducers both ask."""

from __future__ import annotations

from typing import NamedTuple, Sequence

MOST_PADDED_BYTES = 64 << 20


class Storage(NamedTuple):
    """All in elements."""

    strides: tuple[int, ...]
    stride: int  # from one stored row to the next
    step: int  # within a row
    span: int


def storage(shape: Sequence[int], order: Sequence[int] = (), gap: int = 0, step: int = 1) -> Storage:
    """`order` is that of the last axes in memory, counted from the end. `gap` follows each row but the last."""
    axes = [*range(len(shape) - len(order)), *(len(shape) + each for each in order)]
    strides, block, stride = [0] * len(shape), step, step + gap
    for turn, axis in enumerate(reversed(axes)):
        strides[axis] = block
        block = block * shape[axis] + gap * (turn == 0)
        stride = stride if turn else block
    span = 1 + sum((size - 1) * each for size, each in zip(shape, strides)) if all(shape) else 0
    return Storage(tuple(strides), stride, step, span)


def spread_out(
    shape: Sequence[int], order: Sequence[int], spacing: Sequence[str], zone: int, unit: int, itemsize: int, room: int
) -> Storage:
    """As far apart as the kernel's `stride` and `step` let them be, and in each zone by another amount."""
    gap = (1 + 2 * zone) * (unit // itemsize) * ("stride" in spacing)
    spread = storage(shape, order, gap, 2 + zone if "step" in spacing else 1)
    return spread if spread.span * itemsize <= min(room // 2, MOST_PADDED_BYTES) else storage(shape, order)
