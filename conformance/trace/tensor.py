"""A tensor under trace: a number for each element, which says whose value it has.

So whatever only moves data, be it a view, a slice or an assignment, is done by the framework itself, on those numbers.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import numpy as np

from conformance import limits
from conformance.model import exact
from conformance.model.dtypes import Array, DType, dtype_of
from conformance.model.layout import Shape
from conformance.spec.program import Constant, Converted, Moved, Node


class Untraceable(Exception):
    pass


class TooLarge(Exception):
    pass


class TooLong(TooLarge):
    pass


def check_size(shape: Sequence[int]) -> None:
    if math.prod(shape) > limits.TENSOR_ELEMENTS:
        raise TooLarge(f"a tensor is past the limit of {limits.TENSOR_ELEMENTS:,} elements")


def dtype_for(given: Any) -> DType:
    try:
        return dtype_of(np.empty(0, given))
    except KeyError:
        raise Untraceable(f"no bundled op takes {np.dtype(given).name}") from None


class Trace:
    """The element 0 is a zero, which is what frameworks fill with."""

    def __init__(self) -> None:
        self._starts, self._owners, self._end = [0], list[Node](), 1
        self._steps = 0
        self.indexed: list[tuple[Node, int]] = []  # indices, each with the length of its axis

    def count(self, node: Node) -> None:
        check_size(node.shape)
        self._steps += 1
        if self._steps > limits.TRACED_STEPS:
            raise TooLong(f"it is past the limit of {limits.TRACED_STEPS:,} steps")

    def numbered(self, node: Node) -> Array:
        self._starts.append(start := self._end)
        self._owners.append(node)
        self._end += node.size
        return np.arange(start, self._end).reshape(node.shape)

    def node_of(self, ids: Array, dtype: DType) -> Node:
        if not ids.size:
            return Constant(ids.shape, dtype, known=np.zeros(ids.shape, dtype.numpy))
        places = ids[(*(slice(None) if stride else slice(1) for stride in ids.strides), ...)]
        first, last = (bisect_right(self._starts, each) - 1 for each in (places.min(), places.max()))
        which: Any = 0
        owners = [first]
        if first != last:
            found, which = np.unique(np.searchsorted(self._starts, places, "right") - 1, return_inverse=True)
            owners = found.tolist()
        inputs = tuple(self._owners[at - 1] if at else constant(np.zeros((), dtype.numpy)).node for at in owners)
        shifts = np.array([self._starts[at] for at in owners]) - np.cumsum([0, *(each.size for each in inputs[:-1])])
        places = np.asarray(places - shifts[which])
        is_whole = len(inputs) == 1 and inputs[0].size == ids.size == places.size
        is_in_order = is_whole and np.array_equal(places.reshape(-1), np.arange(places.size))
        if is_in_order and inputs[0].shape == ids.shape:
            return inputs[0]
        known = None
        if all(each.known is not None for each in inputs):
            known = np.broadcast_to(np.concatenate([np.ravel(np.asarray(e.known)) for e in inputs])[places], ids.shape)
            if all(isinstance(each, Constant) for each in inputs):
                return Constant(ids.shape, dtype, known=known)
        self.count(node := Moved(ids.shape, dtype, inputs, places=None if is_in_order else places, known=known))
        return node


current: ContextVar[Trace | None] = ContextVar("trace", default=None)


@contextmanager
def tracing() -> Iterator[None]:
    with current.set(Trace()):
        yield


class Tensor:
    def __init__(self, dtype: DType, held: Node | Array) -> None:
        trace = current.get()
        assert trace is not None
        self.dtype, self._held, self.trace = dtype, held, trace
        self.mask: Node | None = None  # it stands for just the elements that this selects, of which there may be any

    @property
    def shape(self) -> Shape:
        return self._held.shape

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def node(self) -> Node:
        """What it holds now."""
        self._check_whole()
        return self._held if isinstance(self._held, Node) else self.trace.node_of(self._held, self.dtype)

    @property
    def ids(self) -> Array:
        self._check_whole()
        if isinstance(self._held, Node):
            self._held = self.trace.numbered(self._held)
        return self._held

    @property
    def unmasked(self) -> Tensor:
        return self if self.mask is None else Tensor(self.dtype, self._held)

    @property
    def known(self) -> Array | None:
        return self.unmasked.node.known if self.mask is None else None

    def moved(self, change: Callable[[Array], Any]) -> Tensor:
        check_size((ids := np.asarray(change(self.ids))).shape)
        return Tensor(self.dtype, ids)

    def astype(self, dtype: DType) -> Tensor:
        if dtype is self.dtype:
            return self
        node = self.node
        known = None if node.known is None else exact.convert(node.known, dtype)
        if known is not None and (not dtype.is_float or (isinstance(node, Constant) and _is_same(node.known, known))):
            return constant(known)
        return of_node(Converted(node.shape, dtype, (node,), known=known))

    def _check_whole(self) -> None:
        if self.mask is not None:
            raise Untraceable("how many elements a mask selects depends on the values")


def _is_same(before: Any, after: Array) -> bool:
    return bool(exact.survives(before, dtype_for(after.dtype)).all())


def of_node(node: Node) -> Tensor:
    tensor = Tensor(node.dtype, node)
    tensor.trace.count(node)
    return tensor


def constant(values: Any) -> Tensor:
    values = np.array(values)
    check_size(values.shape)
    return Tensor(dtype := dtype_for(values.dtype), Constant(values.shape, dtype, known=values))


def lifted(given: Any, dtype: DType | None = None) -> Tensor:
    """A tensor, an array, a number or a list of those."""
    if isinstance(given, list | tuple) and any(isinstance(each, Tensor | list | tuple) for each in given):
        given = joined(np.stack, given)
    tensor = given if isinstance(given, Tensor) else constant(given)
    return tensor.astype(dtype) if dtype else tensor


def joined(join: Callable[[list[Array]], Array], parts: Sequence[Any]) -> Tensor:
    tensors = list(map(lifted, parts))
    dtype = dtype_for(np.result_type(*(each.dtype.numpy for each in tensors)))
    return Tensor(dtype, join([each.astype(dtype).ids for each in tensors]))


def concrete(given: Any) -> Any:
    """For what steers a function, such as a shape, an axis or a branch."""
    if isinstance(given, list | tuple):
        return type(given)(map(concrete, given))
    if not isinstance(given, Tensor):
        return given
    if (known := given.known) is None:
        raise Untraceable("it needs the values of its operands there")
    return known


def with_known(values: Array, step: Callable[[], Tensor] | None) -> Tensor:
    """What is computed from constants alone. A kernel works such floats out too, and rounds them as it goes."""
    with suppress(Untraceable):
        if step and exact.is_float(values):
            node = step().astype(dtype_for(values.dtype)).node
            node.known = np.array(values)
            return Tensor(node.dtype, node)
    return constant(values)
