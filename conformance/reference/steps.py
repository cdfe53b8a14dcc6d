"""Bounds on one step of a program, over bounds on its inputs. Each value has a first axis for the call."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce
from operator import attrgetter

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT32, FLOAT64, Array, DType
from conformance.model.layout import Shape
from conformance.reference import working_precision
from conformance.reference.accuracy import LimitedScope, spanning
from conformance.reference.bounds import Bounds, Precision, hull, point
from conformance.reference.evaluate import Scope, Value
from conformance.reference.frame import Frame
from conformance.reference.plan import Plan, engine_picks, unmixed_plan
from conformance.spec.expression import Expression
from conformance.spec.geometry import geometry_for
from conformance.spec.program import Function, Node, OpStep

# Beyond their own: a reciprocal and a product may stand for a quotient, and a GPU has neither that nor a root exact.
_MORE_ROUNDINGS = {"/": 4, "sqrt": 3}
_SORTING = {"ascending", "descending"}
_ORDERING = {*_SORTING, "first"}
_OF_INTEGERS = Precision(FLOAT64)
_RECENT: dict[int, Steps] = {}
_MOST_RECENT = 64


class _StepScope(LimitedScope):
    """One interval holds all that the rules allow."""

    def ruled(self) -> Value:
        values = self._converted(self._outcome(self._spec.value))
        conventions = {each.rule for each in self._spec.conventions}
        for rule in reversed(self.plan.rules):
            if not (mask := self._possibly(condition := self.evaluate(rule.when))).any():
                continue
            if rule.lets_refuse or (rule.name in conventions and len(rule.picks) > 1):
                values = unbounded(values, mask)
            elif rule.values:
                values = self._select(condition, self._one_of(rule.values), values)
        return values

    def _one_of(self, expressions: Sequence[Expression]) -> Value:
        found = [self._converted(self._outcome(each)) for each in expressions]
        return found[0] if len(found) == 1 else spanning(list(map(self.precision.read, found)))


class Steps:
    """A kernel may work in the dtype of its operands, though the function goes through a wider one."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.working = next((each for each in (plan.compute, plan.result) if each.is_float), FLOAT32)
        self._scopes: dict[DType, _StepScope] = {}
        self._plans: dict[object, Plan] = {}
        self._constants: dict[object, Value] = {}

    def precision(self, dtype: DType) -> Precision:
        """Of a step whose inputs have that dtype in the function."""
        return self._scope(dtype).precision

    def aligned(self, node: Node, inputs: list[Value]) -> list[Value]:
        """So that they broadcast to the step's value, call by call."""
        lifted = partial(_of_rank, rank=len(node.shape))
        pairs = zip(inputs, node.inputs, strict=True)
        return [values if len(each.shape) == len(node.shape) else moved(values, lifted) for values, each in pairs]

    def function(self, node: Function, arguments: list[Value]) -> Value:
        scope = self._scope(node.inputs[-1].dtype)
        if node.name == "*" and node.inputs[0] is node.inputs[1] and isinstance(arguments[0], Bounds):
            arguments = [scope._elementwise("abs", arguments[:1])] * 2
        found = scope._elementwise(node.name, arguments)
        if isinstance(found, Bounds) and (more := _MORE_ROUNDINGS.get(node.name)):
            found = widened(scope.precision, found, more)
        return self.stored(found, node.dtype)

    def op(self, node: OpStep, arguments: list[Value], lost: Array | None) -> Value:
        """`lost` marks terms that are left out of each sum of that length."""
        found = self._op(node, arguments, lost)
        is_whole = node.spec.signature.is_elementwise and not any(e.dtype.is_float for e in (node, *node.inputs))
        if not (is_whole and any(isinstance(each, Bounds) for each in arguments)):
            return found
        # Bounds are floats. Beside an open element, the integers that are known stay exact.
        given = list(map(as_bounds, arguments))
        is_known = reduce(np.logical_and, ((each.low == each.high) & ~each.nan for each in given))
        known = [
            exact.convert(np.where(is_known, each.low, 1), source.dtype) if isinstance(each, Bounds) else each
            for each, source in zip(arguments, node.inputs, strict=True)
        ]
        fields = attrgetter("value", "low", "high", "nan")
        pairs = zip(*(fields(as_bounds(each)) for each in (self._op(node, known, lost), found)), strict=True)
        value, low, high, nan = (np.where(is_known, *pair) for pair in pairs)
        return self.stored(Bounds(value, low, high, nan), node.dtype)

    def _op(self, node: OpStep, arguments: list[Value], lost: Array | None) -> Value:
        spec, dtype = node.spec, node.inputs[node.spec.promoted[0]].dtype
        shapes = tuple(each.shape for each in node.inputs)
        geometry = geometry_for(spec.signature, shapes, tuple(node.attributes.items()))
        frame, count = Frame.of(spec, geometry), max(map(calls_in, arguments))
        for name in (each for each in spec.summed if lost is not None and geometry.sizes[each] == len(lost)):
            frame = replace(frame, lost=(name, np.asarray(lost)))
        given = [
            each if spec.signature.is_elementwise else moved(spread(each, shape), partial(geometry.arranged, at))
            for at, (each, shape) in enumerate(zip(arguments, shapes, strict=True))
        ]
        is_order = bool(spec.scoping.functions & _ORDERING)
        if is_order and (isinstance(given[0], Bounds) or spec.scoping.functions & _SORTING):
            found = self._of_order(node, as_bounds(given[0]), frame)
        else:
            scope = _StepScope(self._plan_of(node, self._coarser(dtype)), given, frame)
            scope.precision = _with_range(scope.precision, dtype if dtype.size > 2 or node.has_narrow_sums else None)
            found = moved(scope.ruled(), scope.as_result)
        if isinstance(found, Bounds) and dtype.size == 2:
            ends = self.precision(dtype).overflowed(found.value, found.low, found.high, found.nan)
            found = replace(found, low=ends.low, high=ends.high)
        return self.stored(moved(found, partial(geometry.as_results, count=count)), node.dtype)

    def _plan_of(self, node: OpStep, dtype: DType) -> Plan:
        """The working precision is that of the whole."""
        target = node.attributes.get(node.spec.target)
        if (key := (id(node.spec), dtype, target, node.has_narrow_sums)) not in self._plans:
            picks = ["own"] if node.has_narrow_sums else engine_picks(self._plan.answers, working_precision.RULE, dtype)
            plan = unmixed_plan(node.spec, self._plan.dialect, dtype, target)
            self._plans[key] = working_precision.with_option(plan, *picks)
        return self._plans[key]

    def _of_order(self, node: OpStep, rows: Bounds, frame: Frame) -> Value:
        """Sorted values rise with each element. Places are known only while no two elements may be equal."""
        plan = unmixed_plan(node.spec, self._plan.dialect, FLOAT64)

        def of(values: Array) -> Array:
            scope = Scope(plan, [np.asarray(values, np.float64)], frame)
            return scope.as_result(scope.evaluate(node.spec.value))

        is_open = np.broadcast_to(rows.nan, rows.low.shape).any(axis=-1, keepdims=True)
        if node.spec.result_dtype:
            is_open |= (np.sort(rows.high)[..., :-1] >= np.sort(rows.low)[..., 1:]).any(axis=-1, keepdims=True)
            found: Value = of(rows.value)
        else:
            found = Bounds(of(rows.value), of(rows.low), of(rows.high), np.zeros((), bool))
        return unbounded(found, is_open if frame.core else is_open[..., 0])

    def converted(self, values: Value, before: DType, after: DType) -> Value:
        """A kernel need not round where the function does."""
        if after.kind == "bool":
            return self.stored(self._scope(before)._elementwise("!=", [values, 0]), after)
        if not isinstance(values, Bounds):
            if not (before.is_float or after.is_float):
                return exact.wrapped(values, after)
            if exact.survives(values, after).all() or (before.is_float > after.is_float and _fit(values, after)):
                return exact.convert(values, after)
        given = self.precision(before if before.is_float else after).read(values)
        if not after.is_float:
            return self.stored(self._scope(before)._elementwise("trunc", [given]), after)
        return _with_rounding(given, after)

    def constant(self, known: Array, dtype: DType) -> Value:
        """It may have been rounded to the kernel's dtype, or folded into another."""
        key = (dtype, known.shape, known.tobytes()) if known.size == 1 else None
        if key in self._constants:
            return self._constants[key]
        values: Value = known[None]
        if dtype.is_float and not exact.survives(values, self.working).all():
            values = _with_rounding(self.precision(dtype).read(values, is_input=True), self.working)
        self._constants.update({key: values} if key else {})
        return values

    def stored(self, values: Value, dtype: DType) -> Value:
        """Integers wrap if they are exact. If they are not, they are known only while they fit."""
        if not isinstance(values, Bounds):
            return exact.wrapped(values, dtype)
        if dtype.is_float:
            return values
        low, high = np.ceil(values.low), np.floor(values.high)
        is_beyond = values.nan | ~(
            (low >= dtype.lowest) & (high < dtype.highest + 1) & (high < 2**52) & (low > -(2**52))
        )
        return unbounded(Bounds(values.value, low, high, values.nan), is_beyond)

    def _coarser(self, dtype: DType) -> DType:
        return self.working if dtype.is_float and dtype.precision > self.working.precision else dtype

    def _scope(self, dtype: DType) -> _StepScope:
        if dtype not in self._scopes:
            own = self._coarser(dtype)
            plan = replace(self._plan, compute=own, result=own, accuracy=None)
            scope = self._scopes[dtype] = _StepScope(plan, [None] * len(plan.spec.names))
            scope.precision = _with_range(scope.precision, dtype) if dtype.is_float else _OF_INTEGERS
        return self._scopes[dtype]


def steps_for(plan: Plan) -> Steps:
    """Most cases share a few plans. Each entry keeps its plan, so that no other can take its identity."""
    if id(plan) not in _RECENT:
        if len(_RECENT) > _MOST_RECENT:
            _RECENT.clear()
        _RECENT[id(plan)] = Steps(plan)
    return _RECENT[id(plan)]


def _with_range(precision: Precision, dtype: DType | None) -> Precision:
    """A step overflows no sooner than it does in the function, or in float32."""
    return replace(precision, has_wide_range=dtype.size > 2) if dtype and precision.dtype.size == 2 else precision


def _fit(values: Array, dtype: DType) -> bool:
    return bool(exact.fits(values, dtype).all())


def _with_rounding(given: Bounds, dtype: DType) -> Bounds:
    rounded = given.rounded_to(dtype)
    ends = hull(given.low, given.high, exact.convert(rounded.low, FLOAT64), exact.convert(rounded.high, FLOAT64))
    is_lost = (exact.is_nan(rounded.low) | exact.is_nan(rounded.high)) & (given.low == given.low)  # it has no infinity
    return as_bounds(unbounded(replace(given, low=ends[0], high=ends[1]), is_lost))


def widened(precision: Precision, given: Bounds, roundings: int) -> Bounds:
    share = roundings * precision.rounding
    low, high = given.low * (1 - np.copysign(share, given.low)), given.high * (1 + np.copysign(share, given.high))
    return precision.overflowed(given.value, low, high, given.nan)


def as_bounds(values: Value) -> Bounds:
    return values if isinstance(values, Bounds) else point(exact.convert(values, FLOAT64))


def unbounded(values: Value, where: Array) -> Value:
    if not where.any():
        return values
    given = as_bounds(values)
    low, high = np.where(where, -np.inf, given.low), np.where(where, np.inf, given.high)
    is_exact = None if given.is_exact is None else given.is_exact & ~where
    return Bounds(np.broadcast_to(given.value, low.shape), low, high, given.nan | where, given.terms, is_exact)


def moved(values: Value, change: Callable[[Array], Array]) -> Value:
    """What is known of a sum goes with it."""
    if not isinstance(values, Bounds):
        return change(values)
    parts = [values.value, values.low, values.high, values.nan, *(() if values.is_exact is None else [values.is_exact])]
    value, low, high, nan, *is_exact = map(change, np.broadcast_arrays(*parts))
    return Bounds(value, low, high, nan, values.terms, *is_exact)


def calls_in(values: Value) -> int:
    return len(values.low if isinstance(values, Bounds) else values)


def spread(values: Value, shape: Shape, count: int | None = None) -> Value:
    whole = (count or calls_in(values), *shape)
    return moved(values, lambda each: each if each.shape == whole else np.broadcast_to(each, whole))


def _of_rank(values: Array, rank: int) -> Array:
    return values.reshape(len(values), *(1,) * (rank + 1 - values.ndim), *values.shape[1:])
