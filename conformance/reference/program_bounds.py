"""Pass bounds through a program's steps."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.reference.accuracy import limited
from conformance.reference.bounds import Bounds
from conformance.reference.evaluate import Value
from conformance.reference.interval import Interval
from conformance.reference.other_formulas import OtherFormulas
from conformance.reference.plan import Plan
from conformance.reference.steps import as_bounds, calls_in, moved, spread, steps_for, unbounded
from conformance.spec.accuracy import Limit
from conformance.spec.program import (
    Called,
    Constant,
    Converted,
    Function,
    Given,
    Moved,
    Node,
    OpStep,
    Picked,
    Placed,
    upstream,
)

# For a step that rounds nothing on small integers, the one whose result on magnitudes no part of it can exceed.
_ON_MAGNITUDES = {"+": "+", "-": "+", "*": "*", "negative": "abs", "abs": "abs", "max": "max", "min": "max"}
_LINEAR = {"sum", "running_sum", "*", "fits", "not", "saturate"}


class ProgramBounds:
    def __init__(self, plan: Plan, lost: Array | None = None, is_literal: bool = False) -> None:
        """`lost` marks terms that sums leave out. `is_literal`: a NaN that the steps make must come out."""
        self._steps, self._lost, self._is_literal = steps_for(plan), lost, is_literal

    def interval(self, output: Node, operands: list[Array], dtype: DType, limit: Limit | None) -> Interval:
        """Of a function's result, as that dtype, and within any further limit."""
        values = self._exact_on_small_integers(output, operands, *self._evaluated([output], operands))
        if limit and dtype.is_float:
            terms = {str(key): formula for (key,), formula in limit.formulas()}
            values = limited(self._steps.precision(dtype).read(values), terms, dtype)
        return as_interval(values, dtype, any(isinstance(each, Function | OpStep) for each in _steps_to(output)))

    def intervals(self, outputs: Sequence[Node], operands: list[Array]) -> list[Interval]:
        """Of a graph's values, whose subnormals may have been flushed."""
        pairs = zip(outputs, self._evaluated(outputs, operands), strict=True)
        return [
            as_interval(self._steps.precision(e.dtype).read(values) if e.dtype.is_float else values, e.dtype, True)
            for e, values in pairs
        ]

    def _evaluated(self, outputs: Sequence[Node], operands: list[Array], on_magnitudes: bool = False) -> list[Value]:
        nodes = _steps_to(*outputs)
        steps, last_use = self._steps, {each: node for node in nodes for each in node.inputs}
        others, values = OtherFormulas(nodes, steps.working, self._is_literal), dict[Node, Value]()
        computing = [each for each in nodes if isinstance(each, Function | OpStep)]
        for node in nodes:
            inputs = [values[each] for each in node.inputs]
            if isinstance(node, Given):
                found = others.operand(operands[node.position], steps.precision(node.dtype))
            elif isinstance(node, Constant):
                known = np.asarray(node.known)
                found = steps.constant(abs(known) if on_magnitudes else known, node.dtype)
            elif isinstance(node, Function):
                own = replace(node, name=_ON_MAGNITUDES[node.name]) if on_magnitudes else node
                inputs = steps.aligned(node, inputs)
                found = steps.function(own, inputs)
            elif isinstance(node, OpStep):
                inputs = steps.aligned(node, inputs) if node.spec.signature.is_elementwise else inputs
                found = steps.op(node, inputs, self._lost)
            elif isinstance(node, Converted):
                found = steps.converted(inputs[0], node.inputs[0].dtype, node.dtype)
            else:
                found = _without_arithmetic(node, inputs)
            if isinstance(node, Function | OpStep):
                found = others.step(node, inputs, found, steps.precision(node.dtype), node is computing[-1])
            values[node] = found
            for each in {each for each in node.inputs if last_use[each] is node and each not in outputs}:
                del values[each]
                others.forget(each)
        return [values[each] for each in outputs]

    def _exact_on_small_integers(self, output: Node, operands: list[Array], values: Value) -> Value:
        """No formula rounds a polynomial of integers, as long as it is small with every sign made positive."""
        nodes = _steps_to(output)
        if not (isinstance(values, Bounds) and all(map(_is_polynomial, nodes))):
            return values
        numbers = [exact.convert(each, FLOAT64).reshape(len(each), -1) for each in operands]
        is_whole = np.all([(each == np.rint(each)).all(axis=1) for each in numbers], axis=0)
        if not is_whole.any():
            return values
        sizes = as_bounds(
            self._evaluated([output], [np.abs(each[is_whole]) for each in operands], on_magnitudes=True)[0]
        )
        bits = min(self._steps.precision(each.dtype).dtype.precision for each in nodes if each.dtype.is_float)
        is_exact = np.zeros((len(is_whole), *nodes[-1].shape), bool)
        is_exact[is_whole] = sizes.high < 2.0**bits
        return replace(values, is_exact=is_exact if values.is_exact is None else is_exact | values.is_exact)


@lru_cache(maxsize=256)
def _steps_to(*outputs: Node) -> list[Node]:
    return upstream(outputs)


def _is_polynomial(node: Node) -> bool:
    if isinstance(node, Constant):
        return bool(np.all(np.asarray(node.known, np.float64) % 1 == 0))
    if isinstance(node, OpStep):
        return node.dtype.is_float and node.spec.scoping.functions <= _LINEAR
    if isinstance(node, Function):
        return node.dtype.is_float and node.name in _ON_MAGNITUDES
    return isinstance(node, Given | Moved) or (isinstance(node, Converted) and node.dtype.size > 1)


def _without_arithmetic(node: Node, inputs: list[Value]) -> Value:
    count = max(map(calls_in, inputs))
    if isinstance(node, Called):
        return _called(node, inputs)
    whole = [spread(values, each.shape, count) for values, each in zip(inputs, node.inputs, strict=True)]
    if isinstance(node, Moved) and node.places is None:
        return moved(whole[0], lambda values: values.reshape(count, *node.shape))
    rows = [moved(each, lambda values: values.reshape(count, -1)) for each in whole]
    if isinstance(node, Moved):
        places = np.asarray(node.places)
        return _together(rows, lambda *parts: (np.hstack(parts) if parts[1:] else parts[0]).take(places, axis=1))
    at = as_bounds(rows[1])
    is_invalid = ~((at.low == at.high) & (at.low >= 0))
    places = np.where(is_invalid, 0, at.low).astype(np.intp)

    def replaced(old: Array, new: Array) -> Array:
        np.put_along_axis(result := old.copy(), places, new, axis=1)
        return result

    if isinstance(node, Picked):
        found = unbounded(moved(rows[0], lambda values: np.take_along_axis(values, places, axis=1)), is_invalid)
    else:
        assert isinstance(node, Placed)
        is_repeated = (np.diff(np.sort(places, axis=1), axis=1) == 0).any(axis=1, keepdims=True)
        found = unbounded(_together(rows[::2], replaced), is_invalid.any(axis=1, keepdims=True) | is_repeated)
    return moved(found, lambda values: values.reshape(count, *node.shape))


def _together(values: list[Value], combine: Callable[..., Array]) -> Value:
    """Elements of several values, of one dtype, in one."""
    if len(values) == 1:
        return moved(values[0], combine)
    if not any(isinstance(each, Bounds) for each in values):
        return combine(*values)
    parts = [np.broadcast_arrays(each.value, each.low, each.high, each.nan) for each in map(as_bounds, values)]
    value, low, high, nan = (combine(*each) for each in zip(*parts, strict=True))
    return Bounds(value, low, high, nan)


def _called(node: Called, operands: list[Array]) -> Value:
    answers = list(map(node.function, zip(*operands, strict=True)))
    is_open = np.array([each is None or (each.shape, each.dtype) != (node.shape, node.dtype.numpy) for each in answers])
    results = np.zeros((len(answers), *node.shape), node.dtype.numpy)
    for call in np.flatnonzero(~is_open):
        results[call] = answers[call]
    return unbounded(results, is_open.reshape(-1, *[1] * len(node.shape)))


def as_interval(values: Value, dtype: DType, is_computed: bool) -> Interval:
    """A zero that is computed may have either sign."""
    if not isinstance(values, Bounds) and not (is_computed and dtype.is_float):
        return Interval.point(exact.convert(values, dtype))
    given = as_bounds(values)
    if dtype.is_float:
        # Only an overflow on the way leaves one end infinite and the other far from it.
        is_far = (np.abs(given.low) < dtype.highest / 4) | (np.abs(given.high) < dtype.highest / 4)
        return replace(given, nan=given.nan | given.has_infinity & is_far).rounded_to(dtype).mapped(np.asarray)

    def stored(ends: Array) -> Array:
        inside = exact.convert(np.nan_to_num(np.asarray(ends, np.float64), posinf=0, neginf=0), dtype)
        return np.where(ends >= dtype.highest, dtype.highest, np.where(ends <= dtype.lowest, dtype.lowest, inside))

    is_wide = (given.high - given.low > (dtype.kind != "bool")) | given.nan
    return Interval(stored(given.value), stored(given.low), stored(given.high), np.asarray(is_wide)).mapped(np.asarray)
