"""Widen the bounds of a program's steps, so that they hold for other sound formulas of the same function too."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT32, Array, DType
from conformance.reference.bounds import ARITHMETIC, Bounds, Precision, hull
from conformance.reference.evaluate import Value
from conformance.reference.steps import as_bounds, unbounded
from conformance.spec.program import Function, Node, OpStep, upstream

_ADDING, _SCALING = ("+", "-"), ("*", "/")
_FEW_SUMS = 8


@dataclass(slots=True)
class _Chain:
    """Terms, or factors, that a kernel may take in any order."""

    length: int
    greatest: Array  # that a part of them can come to, in magnitude
    least: Array | None = None  # of factors


def _name(node: Node) -> str:
    return node.name if isinstance(node, Function) and node.dtype.is_float else ""


def _is_sum(node: Node) -> bool:
    return isinstance(node, OpStep) and node.spec.accumulates and node.dtype.is_float


def _is_of_products(node: Node) -> bool:
    return _is_sum(node) and len(node.inputs) > 1


def _factors_beside(total: Node, nodes: Sequence[Node]) -> int:
    """The products and quotients that make a sum's terms, or take the sum itself."""
    later = (each for each in nodes if _name(each) in _SCALING or _is_of_products(each))
    count = _is_of_products(total) + sum(total in _origins(each) for each in later)
    waiting = _origins(total)
    while waiting and count < 2:
        node = waiting.pop()
        count += _name(node) in _SCALING or _is_sum(node)
        waiting += _origins(node) if _name(node) in _SCALING else []
    return count


def _origins(node: Node) -> list[Node]:
    """Its inputs, from before they were moved or converted."""
    is_kept = [isinstance(each, Function | OpStep) or not each.inputs for each in node.inputs]
    pairs = zip(node.inputs, is_kept, strict=True)
    return list(dict.fromkeys(origin for each, kept in pairs for origin in ([each] if kept else _origins(each))))


class OtherFormulas:
    """It is shown each step in turn, with inputs that broadcast against the step's value if it is elementwise."""

    def __init__(self, nodes: Sequence[Node], working: DType, is_literal: bool) -> None:
        self._is_literal = is_literal
        sums = [each for each in nodes if _is_sum(each)]
        self._moves_factors = len(sums) > _FEW_SUMS or any(_factors_beside(each, nodes) > 1 for each in sums)
        self._range = working if working.size > 2 else FLOAT32
        self._chained = {
            linked
            for node in nodes
            for kind in (_ADDING, _SCALING)
            for each in node.inputs
            if _name(node) in kind and _name(each) in kind
            for linked in (node, each)
        }
        self._chains: dict[Node, _Chain] = {}

    def operand(self, values: Array, precision: Precision) -> Value:
        """A factor may be applied before a sum or after it. With extreme values, only one of those stays in range."""
        if not (self._moves_factors and exact.is_float(values)):
            return values
        sizes = np.abs(exact.widened(values))
        is_tiny = (sizes > 0) & (sizes < self._range.smallest_normal ** (1 / 3))
        is_huge = (sizes < np.inf) & (sizes > self._range.highest ** (1 / 3))
        if not (is_tiny.any() or is_huge.any()):
            return values
        given = precision.read(values, is_input=True)
        low, high = np.where(is_tiny, -2 * sizes, given.low), np.where(is_tiny, 2 * sizes, given.high)
        return unbounded(Bounds(given.value, low, high, given.nan), is_huge)

    def step(self, node: Node, inputs: list[Value], found: Value, precision: Precision, is_last: bool) -> Value:
        if not (isinstance(found, Bounds) and node.dtype.is_float):
            return found
        if node in self._chained:
            found = self._in_any_order(node, list(map(as_bounds, inputs)), found, precision)
        if np.isfinite(found.high - found.low).all():
            return found
        given = list(map(as_bounds, inputs))
        if _is_sum(node):
            return found if self._is_literal else _of_sum(node, given, found, is_last)
        if _name(node) in ARITHMETIC and len(given) == 2 and not self._is_literal:
            found = unbounded(found, _is_nan(found) & ~_must_be_nan(_name(node), *given))
        is_elementwise = isinstance(node, Function) or (isinstance(node, OpStep) and node.spec.signature.is_elementwise)
        return _short_of_overflow(given, found, precision) if is_elementwise and not is_last else found

    def forget(self, node: Node) -> None:
        self._chains.pop(node, None)

    def _in_any_order(self, node: Node, inputs: list[Bounds], found: Bounds, precision: Precision) -> Bounds:
        is_sum = _name(node) in _ADDING
        parts = [
            self._chains[each]
            if each in self._chains and (_name(each) in _ADDING) == is_sum and each.shape == node.shape
            else _alone(given, is_sum, is_divisor=bool(at) and _name(node) == "/")
            for at, (each, given) in enumerate(zip(node.inputs, inputs, strict=True))
        ]
        first, second = parts
        if first.least is None or second.least is None:
            chain = _Chain(first.length + second.length, first.greatest + second.greatest)
            slack = precision.rounding * (second.length * first.greatest + first.length * second.greatest)
        else:
            least = first.least * second.least
            chain = _Chain(first.length + second.length, first.greatest * second.greatest, least)
            floor = max(precision.least, precision.flushes_below)
            slack = np.where(least < precision.dtype.smallest_normal, floor * chain.greatest, 0)
        self._chains[node] = chain
        if chain.length < 3:
            return found
        is_beyond = (chain.greatest > precision.highest) & ~_is_nan(found)
        return as_bounds(unbounded(Bounds(found.value, found.low - slack, found.high + slack, found.nan), is_beyond))


def _alone(given: Bounds, is_term: bool, is_divisor: bool) -> _Chain:
    """Infinities and zeros come to the same in any order."""
    _, size = hull(np.abs(given.low), np.abs(given.high))
    if is_term:
        return _Chain(1, np.where(size < np.inf, size, 0))
    size = np.where((size > 0) & (size < np.inf), 1 / size if is_divisor else size, 1)
    return _Chain(1, *hull(size, np.ones(()))[::-1])


def _is_nan(given: Bounds) -> Array:
    return np.asarray(given.low != given.low)


def _must_be_nan(function: str, first: Bounds, second: Bounds) -> Array:
    """A stable form has a number for inf - inf or 0 / 0. And a kernel may skip a NaN that is masked."""
    found = np.zeros((), bool)
    for one, other in ((first, second), (second, first)):
        masks = other.has_zero if function == "*" else (other.high == -np.inf) & (function == "+")
        found = found | _is_nan(one) & ~masks
    return found


def _short_of_overflow(inputs: list[Bounds], found: Bounds, precision: Precision) -> Bounds:
    """A stable form goes on from the true value, which is finite."""
    is_finite = reduce(np.logical_and, (~((each.low == np.inf) | (each.high == -np.inf)) for each in inputs))
    most = precision.highest
    low, high = (
        np.where(is_finite & (sign * end > most), sign * most, end) for sign, end in ((1, found.low), (-1, found.high))
    )
    return replace(found, low=low, high=high)


def _of_sum(node: Node, inputs: list[Bounds], found: Bounds, is_last: bool) -> Bounds:
    """A kernel that scales its terms makes something else of an infinite sum, and one may skip terms of no weight."""

    def in_call(test: Sequence[Array]) -> Array:
        flags = reduce(np.logical_or, (each.any(axis=tuple(range(1, each.ndim))) for each in test))
        return np.asarray(flags).reshape(-1, *[1] * len(node.shape))

    pairs = zip(inputs, node.inputs, strict=True)
    computed = [given for given, each in pairs if any(isinstance(e, Function | OpStep) for e in upstream([each]))]
    if is_last and not computed:
        return found
    is_doubtful = ~in_call(list(map(_is_nan, inputs))) | in_call([each.has_infinity for each in inputs])
    if _is_of_products(node) and computed:
        is_doubtful = is_doubtful | in_call([each.has_zero for each in computed])
    is_infinite = ((found.low == np.inf) | (found.high == -np.inf)) & (not is_last)
    return as_bounds(unbounded(found, _is_nan(found) & is_doubtful | is_infinite))
