"""A case: one or more calls that differ only in their values.

Every operand's data has a leading axis with one entry per call. That is what makes the engine quick: a case is
generated, sent and judged with a handful of NumPy operations, however many calls it holds.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from conformance.model.dtypes import Array, DType, dtype_of
from conformance.model.layout import CONTIGUOUS, Layout, Shape

Form = Literal["tensor", "scalar", "omitted", "constant", "host"]
TENSOR_FORMS = ("tensor", "constant", "host")


@dataclass(slots=True, eq=False)
class Operand:
    """Python scalars are carried as bool, int64, uint64 or float64; an omitted operand's data means nothing."""

    form: Form
    data: Array
    layout: Layout = CONTIGUOUS

    @property
    def is_tensor(self) -> bool:
        return self.form in TENSOR_FORMS

    @property
    def dtype(self) -> DType:
        return dtype_of(self.data)

    @property
    def shape(self) -> Shape:
        return self.data.shape[1:]

    @property
    def size(self) -> int:
        return math.prod(self.data.shape[1:])

    def holding(self, data: Array, layout: Layout | None = None) -> "Operand":
        """This operand with other data, and perhaps another layout."""
        return operand(self.form, data, self.layout if layout is None else layout)


def operand(form: Form, data: Array, layout: Layout = CONTIGUOUS) -> Operand:
    """An operand whose data agrees with its layout: an axis with a step of zero repeats its first element."""
    if layout is CONTIGUOUS or not data.size:
        return Operand(form, data)
    layout = layout.normalised(data.shape[1:])
    if 0 in layout.steps:
        firsts = (slice(None), *(slice(None) if step else slice(1) for step in layout.steps))
        data = np.broadcast_to(data[firsts], data.shape)
    return Operand(form, data, CONTIGUOUS if layout == CONTIGUOUS else layout)


def omitted(count: int = 1) -> Operand:
    return Operand("omitted", np.zeros(count, bool))


@dataclass(slots=True, eq=False)
class Case:
    op: str
    operands: tuple[Operand, ...]
    attributes: Mapping[str, Any] = field(default_factory=dict)
    weight: int = field(init=False)  # the operands' elements over all calls: a measure of what the case costs

    def __post_init__(self) -> None:
        self.weight = sum([each.data.size for each in self.operands])

    @property
    def count(self) -> int:
        return len(self.operands[0].data)

    def calls(self, which: slice | Array | list[int]) -> "Case":
        return self.with_operands([Operand(o.form, o.data[which], o.layout) for o in self.operands])

    def call(self, index: int) -> "Case":
        return self.calls(slice(index, index + 1))

    def repeated(self, count: int) -> "Case":
        """The first call, many times over."""
        return self.calls(np.zeros(count, np.intp))

    def with_operands(self, operands: Sequence[Operand]) -> "Case":
        return Case(self.op, tuple(operands), self.attributes)

    def with_operand(self, position: int, new: Operand) -> "Case":
        return self.with_operands([new if index == position else old for index, old in enumerate(self.operands)])

    def aligned(self, position: int) -> Array:
        """One operand's data with axes added so that it broadcasts against the others, call by call."""
        data = self.operands[position].data
        missing = max([each.data.ndim for each in self.operands]) - data.ndim
        return data.reshape(len(data), *(1,) * missing, *data.shape[1:]) if missing else data


def broadcast_shape(shapes: Sequence[Shape]) -> Shape | None:
    """The shape that these broadcast to, or None if they do not."""
    if len(set(shapes)) == 1:
        return shapes[0]
    result = [1] * max(map(len, shapes))
    for shape in shapes:
        for axis in range(-len(shape), 0):
            if result[axis] == 1:
                result[axis] = shape[axis]
            elif shape[axis] not in (1, result[axis]):
                return None
    return tuple(result)
