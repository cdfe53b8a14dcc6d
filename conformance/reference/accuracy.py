"""Hold a function to a limit of accuracy: a whole op that states one, or one transcendental step of any other."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, reduce
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.reference.approximate import ApproximateScope
from conformance.reference.bounds import ARITHMETIC, Bounds, Precision, hull, point
from conformance.reference.enclosures import enclosure
from conformance.reference.evaluate import Value
from conformance.reference.interval import Gauge, Interval
from conformance.reference.real import RealScope
from conformance.spec.accuracy import RESULT, Limit
from conformance.spec.expression import FUNCTIONS, OPERATORS, TRANSCENDENTAL, Apply, Expression

_ARGUMENTS = ("x", "y")
# `exp2(x * log2(e))` is a sound way to these, and is as far off as the rounding of its argument makes it.
_SLACK = {**dict.fromkeys(("exp", "exp2", "expm1", "sinh", "cosh", "erfc"), "x"), "pow": "y"}
_CARRIER_ULPS = 0.002  # how far the true value itself may be off


@cache
def step_limit(function: str, dtype: DType) -> Limit:
    ulps = 3 if dtype.size == 2 else 16 if function in ("erf", "erfc") else 8
    return Limit.model_construct(ulps=ulps, input_ulps={_SLACK[function]: 2} if function in _SLACK else {})


class _Enclosing(ApproximateScope):
    """Bounds on the true value: over bounds on the operands, and through any cancellation in the carrier."""

    @cached_property
    def precision(self) -> Precision:
        return Precision(self.plan.compute, is_ideal=True)

    def _rounds(self, function: str, values: list[Array]) -> bool:
        return True


class LimitedScope(ApproximateScope):
    is_rough = False  # the operands are taken at their word, which is far quicker and allows nearly as much
    # The limits whose formulas this lies within. Steps are then just as accurate as is stated of them.
    _inherited_by: tuple[Limit, ...] = ()

    @cached_property
    def _named(self) -> Mapping[str, Value]:
        """What a limit's expressions call the operands."""
        return {name: self.evaluate(name) for name in self._given}

    @cached_property
    def _real(self) -> RealScope:
        return RealScope(self.plan, list(self._given.values()), self.frame).knowing(self._named)

    @cached_property
    def _intervals(self) -> dict[Expression, Interval]:
        return {}

    def allowed(self, expression: Expression) -> Interval:
        """The value is asked for again with each alternative of a rule."""
        if not isinstance(expression, Apply):
            return self._allowed(expression)
        return self._intervals.get(expression) or self._intervals.setdefault(expression, self._allowed(expression))

    def _allowed(self, expression: Expression) -> Interval:
        limit, dtype = self.plan.accuracy, self.plan.result
        if limit is None or not self._is_inexact(expression):
            return super().allowed(expression)
        bounds, is_floored = self._stated(limit, expression)
        true = bounds.value
        # The floats within the limit, and the nearest one in any case. In long double, floor is far slower than rint.
        below, above = (exact.ulp(end, dtype) for end in (bounds.low, bounds.high))
        low = np.rint(bounds.low / below + (0.5 - _CARRIER_ULPS)) * below
        high = np.rint(bounds.high / above - (0.5 - _CARRIER_ULPS)) * above
        low, high = np.where(low > true, true, low), np.where(high < true, true, high)
        interval = Bounds(true, low, high, bounds.nan).rounded_to(dtype)
        interval.gauge = Gauge(true, is_floored)
        return interval.mapped(self.as_result)

    def _outcome(self, expression: Expression) -> Value:
        limit = self.plan.accuracy
        if limit is None or not self._is_inexact(expression):
            return self.evaluate(expression)
        usual = self.plan.spec.accuracy and self.plan.spec.accuracy.for_op(self.plan.spec.op, self.plan.result.name)
        limits = [limit] if usual in (None, limit) else [limit, usual]  # as for a step
        return self._overflowed(spanning([self._stated(each, expression)[0] for each in limits if each]))

    def _one_of(self, expressions: Sequence[Expression]) -> Value:
        """One interval holds them all, which saves the caller an evaluation for each."""
        if self.plan.accuracy is None or len(expressions) == 1:
            return super()._one_of(expressions)
        return spanning([self.precision.read(self._converted(self._outcome(each))) for each in expressions])

    def _elementwise(self, function: str, arguments: Sequence[Any]) -> Value:
        if function == "nearest":
            values = np.array(self._real.evaluate(arguments[0]), np.float64, ndmin=1)
            return exact.convert(values, self.plan.compute)
        return super()._elementwise(function, arguments)

    def _step(self, function: str, arguments: list[Bounds]) -> Bounds:
        """A step of another op may be as far off as usual, or as the dialect states of the function by itself."""
        dtype, given = self.precision.dtype, dict(zip(_ARGUMENTS, arguments, strict=False))
        stated = self.plan.dialect.accuracy(function, self.plan.compute.name, function in TRANSCENDENTAL)
        if stated and (stated in self._inherited_by or not stated.names <= given.keys()):
            stated = None  # its formula leads back to it, or it is of another op of that name
        found = []
        if stated is None or not self._inherited_by:
            usual = step_limit(function, dtype)
            found.append(
                limited(enclosure(function, *_slackened(given, usual, dtype).values()), {"ulps": usual.ulps}, dtype)
                if function in TRANSCENDENTAL
                else super()._step(function, arguments)
            )
        if stated is not None:
            found.append(self._with(LimitedScope, given)._stated(stated, Apply(function, tuple(given)))[0])
        return self._overflowed(spanning(found))

    def _stated(self, limit: Limit, expression: Expression) -> tuple[Bounds, Array]:
        """Also where the limit is more absolute than relative."""
        given, true = self._named, self._real.evaluate(expression)
        dtype = self.plan.result if self.plan.result.is_float else self.plan.compute
        real = self._real.knowing({RESULT: true})
        if limit.inherited is not None:
            inner = self._with(LimitedScope, given)
            inner._inherited_by = (*self._inherited_by, limit)
            steps = self.precision.read(inner.evaluate(limit.inherited))
            around = Bounds(true, *hull(steps.low, steps.high, true), steps.nan | (true != true))
        elif self.is_rough:
            around = point(true)
        else:
            read = {
                name: self.precision.read(each) if name in limit.input_ulps else each for name, each in given.items()
            }
            enclosing = self._with(_Enclosing, _slackened(read, limit, dtype))
            found = enclosing.precision.read(enclosing.evaluate(expression))
            ends = hull(found.low, found.high, true)
            if not any(isinstance(each, Bounds) for each in read.values()):
                # Bounds do not know a zero's sign, so that those of a quotient by it would hold every number.
                ends = np.where(np.isinf(true), true, ends[0]), np.where(np.isinf(true), true, ends[1])
            around = Bounds(true, *ends, found.nan | (true != true))
        terms = {
            str(place[0]): real.evaluate(formula) for place, formula in limit.formulas() if place != ("inherited",)
        }
        bounds = limited(around, terms, dtype)
        if "absolute" not in terms:
            return bounds, np.zeros((), bool)
        return bounds, np.asarray(terms["absolute"] > _relative_part(true, terms, dtype) + 2 * exact.ulp(true, dtype))

    def _with[Kind: LimitedScope | _Enclosing](self, kind: type[Kind], given: Mapping[str, Value]) -> Kind:
        scope = kind(self.plan, [given.get(name) for name in self.plan.spec.names], self.frame)
        scope._known = {(name, None): each for name, each in given.items()}
        if isinstance(scope, LimitedScope):
            scope._named, scope._inherited_by = given, self._inherited_by
        return scope

    def _overflowed(self, bounds: Bounds) -> Bounds:
        return self.precision.overflowed(bounds.value, bounds.low, bounds.high, bounds.nan)

    def _is_inexact(self, expression: Expression) -> bool:
        """A rule may give a constant, an operand or the nearest float, and that is then exact."""
        if isinstance(expression, Apply) and expression.function == "nearest":
            return False
        functions = self.plan.spec.functions_in(expression)
        return bool(functions & {*ARITHMETIC, *TRANSCENDENTAL} or functions - FUNCTIONS.keys() - OPERATORS)


def spanning(found: Sequence[Bounds]) -> Bounds:
    ends = hull(*(end for each in found for end in (each.low, each.high)))
    return Bounds(found[0].value, *ends, reduce(np.logical_or, (each.nan for each in found)))


def _slackened(given: Mapping[str, Value], limit: Limit, dtype: DType) -> dict[str, Value]:
    """An operand keeps its sign."""

    def slackened(each: Bounds, ulps: float) -> Bounds:
        moved = limited(each, {"ulps": ulps}, dtype)
        return Bounds(each.value, moved.low, moved.high, each.nan)

    slack = limit.input_ulps
    return {name: slackened(each, slack[name]) if slack.get(name) else each for name, each in given.items()}


def _relative_part(values: Array, terms: Mapping[str, Any], dtype: DType) -> Array:
    part = terms["ulps"] * exact.ulp(values, dtype) if "ulps" in terms else np.zeros(())
    return np.asarray(part + terms["relative"] * np.abs(values) if "relative" in terms else part)


def _as_distance(values: Array) -> Array:
    """Finite, so that an infinity stays one."""
    return np.asarray(np.fmin(np.fmax(np.asarray(values, np.float64), 0), FLOAT64.highest))


def limited(around: Bounds, terms: Mapping[str, Any], dtype: DType) -> Bounds:
    """Only an absolute error can change a number's sign."""
    below = above = _as_distance(_relative_part(around.value, terms, dtype))
    if not around.is_point:
        below, above = (
            np.fmax(below, _as_distance(_relative_part(end, terms, dtype))) for end in (around.low, around.high)
        )
    low, high = around.low - below, around.high + above
    low = np.where((low < 0) & ~np.signbit(around.low), 0, low)
    high = np.where((high > 0) & np.signbit(around.high), 0, high)
    if "absolute" in terms:
        floor = _as_distance(terms["absolute"])
        low, high = low - floor, high + floor
    if "when" not in terms:
        return Bounds(around.value, low, high, around.nan)
    is_open = terms["when"] == 0
    return Bounds(around.value, np.where(is_open, -np.inf, low), np.where(is_open, np.inf, high), around.nan | is_open)
