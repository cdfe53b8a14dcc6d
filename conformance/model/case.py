"""A case: a graph of steps on views of buffers, run one or more times with other values. A call is a graph of one step.

Every operand's data has a leading axis with one entry per call. That is what makes the engine quick: a case is
generated, sent and judged with a handful of NumPy operations, however many calls it holds.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from conformance.model.dtypes import Array, DType, dtype_of
from conformance.model.layout import CONTIGUOUS, Layout, Shape
from conformance.model.memory import as_shared
from conformance.names import GRAPH

Form = Literal["tensor", "scalar", "omitted", "constant", "host"]
TENSOR_FORMS = ("tensor", "constant", "host")


@dataclass(slots=True, eq=False)
class Operand:
    """Python scalars are carried as bool, int64, uint64 or float64; an omitted operand's data means nothing."""

    form: Form
    data: Array
    layout: Layout = CONTIGUOUS
    buffer: int = 0  # operands with one number above 0 are views of one buffer; any other has its own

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

    def holding(self, data: Array, layout: Layout | None = None) -> Operand:
        """This operand with other data, and perhaps another layout."""
        return operand(self.form, data, self.layout if layout is None else layout, self.buffer)


def operand(form: Form, data: Array, layout: Layout = CONTIGUOUS, buffer: int = 0) -> Operand:
    """An operand whose data agrees with its layout: an axis with a step of zero repeats its first element."""
    if layout is CONTIGUOUS or not data.size:
        return Operand(form, data, CONTIGUOUS, buffer)
    layout = layout.normalised(data.shape[1:])
    if 0 in layout.steps:
        firsts = (slice(None), *(slice(None) if step else slice(1) for step in layout.steps))
        data = np.broadcast_to(data[firsts], data.shape)
    return Operand(form, data, CONTIGUOUS if layout == CONTIGUOUS else layout, buffer)


def omitted(count: int = 1) -> Operand:
    return Operand("omitted", np.zeros(count, bool))


@dataclass(slots=True)
class Step:
    """Values are numbered: a case's operands first, and then each step's results in turn."""

    op: str
    operands: tuple[int, ...]
    attributes: Mapping[str, Any]
    results: int = 1


@dataclass(slots=True, eq=False)
class Case:
    operands: tuple[Operand, ...]
    steps: tuple[Step, ...]
    outputs: tuple[int, ...]  # the values that are sent back
    op: str = field(init=False)
    attributes: Mapping[str, Any] = field(init=False)  # of the first step
    weight: int = field(init=False)  # the operands' elements over all calls: a measure of what the case costs

    def __post_init__(self) -> None:
        self.op, self.attributes = self.steps[0].op if len(self.steps) == 1 else GRAPH, self.steps[0].attributes
        self.weight = sum([each.data.size for each in self.operands])

    @property
    def result(self) -> int:
        """Which of a call's results is its first output."""
        return self.outputs[0] - len(self.operands)

    def each_output(self) -> list[Case]:
        """The same calls once for each output, with just that one."""
        return [self] if len(self.outputs) == 1 else [Case(self.operands, self.steps, (each,)) for each in self.outputs]

    @property
    def count(self) -> int:
        return len(self.operands[0].data)

    def calls(self, which: slice | Array | list[int]) -> Case:
        operands = [Operand(each.form, each.data[which], each.layout, each.buffer) for each in self.operands]
        return Case(tuple(operands), self.steps, self.outputs)

    def call(self, index: int) -> Case:
        return self.calls(slice(index, index + 1))

    def repeated(self, count: int) -> Case:
        """The first call, many times over."""
        return self.calls(np.zeros(count, np.intp))

    def with_operands(self, operands: Sequence[Operand]) -> Case:
        """Operands go on sharing a buffer while they have one dtype. Where they overlap, the later's values stand."""
        if sharing := [each for each in operands if each.buffer]:
            is_kept = len({each.data.dtype for each in sharing}) == 1
            if len(sharing) < 2 or not is_kept or len({len(each.data) for each in sharing}) > 1:
                operands = [replace(each, buffer=0) for each in operands]
            else:
                settled = iter(as_shared(sharing))
                operands = [replace(each, data=next(settled)) if each.buffer else each for each in operands]
        return Case(tuple(operands), self.steps, self.outputs)

    def with_attributes(self, changes: Mapping[str, Any]) -> Case:
        step = replace(self.steps[0], attributes={**self.attributes, **changes})
        return Case(self.operands, (step,), self.outputs)

    def with_operand(self, position: int, new: Operand) -> Case:
        return self.with_operands([new if index == position else old for index, old in enumerate(self.operands)])

    def aligned(self, position: int) -> Array:
        """One operand's data with axes added so that it broadcasts against the others, call by call."""
        data = self.operands[position].data
        missing = max([each.data.ndim for each in self.operands]) - data.ndim
        return data.reshape(len(data), *(1,) * missing, *data.shape[1:]) if missing else data


def single_call(
    op: str, operands: Sequence[Operand], attributes: Mapping[str, Any] | None = None, results: int = 1
) -> Case:
    arity = len(operands)
    step = Step(op, tuple(range(arity)), attributes or {}, results)
    return Case(tuple(operands), (step,), tuple(range(arity, arity + results)))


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
