"""Evaluate the expressions of an approximate op. A value stays exact until float arithmetic rounds it."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import Array, DType
from conformance.reference.bounds import ARITHMETIC, Bounds, Precision, near, negated
from conformance.reference.contraction import Terms
from conformance.reference.elements import ExpressionError
from conformance.reference.enclosures import enclosure
from conformance.reference.evaluate import Scope, Value
from conformance.reference.float_sum import float_sum, transformed
from conformance.reference.interval import Interval
from conformance.reference.plan import engine_picks
from conformance.reference.product import float_product
from conformance.reference.selection import SELECTING, anything, as_truth, chosen, maybe
from conformance.reference.working_precision import precision_of
from conformance.spec.expression import OPERATORS, TRANSCENDENTAL, Expression


class ApproximateScope(Scope):
    overflows_early = False

    @cached_property
    def precision(self) -> Precision:
        return precision_of(self.plan, self.overflows_early)

    @property
    def _dtype_of_steps(self) -> DType:
        return self.precision.dtype

    def allowed(self, expression: Expression) -> Interval:
        values = self.evaluate(expression)
        if not isinstance(values, Bounds):
            return super().allowed(values)
        if not self.plan.result.is_float:
            raise ExpressionError(f"the value is approximate, and a result of {self.plan.result} must be exact")
        return values.rounded_to(self.plan.result).mapped(self.as_result)

    def _elementwise(self, function: str, arguments: Sequence[Any]) -> Value:
        values = [self.evaluate(arguments[0])]
        if function in ("where", "and", "or") and not isinstance(values[0], Bounds) and not values[0].ndim:
            return self._guarded(function, values[0], arguments[1:])
        values += map(self.evaluate, arguments[1:])
        has_bounds, read = any(isinstance(each, Bounds) for each in values), self.precision.read
        if function in TRANSCENDENTAL:
            return self._step(function, list(map(read, values)))
        if function == "near":
            return near(*map(read, values))
        if function in ARITHMETIC and (has_bounds or self._rounds(function, values)):
            inputs = [read(each, is_input=True) for each in values]
            return (
                ARITHMETIC[function](self.precision, *inputs) if function in OPERATORS else self._step(function, inputs)
            )
        if not has_bounds:
            return super()._elementwise(function, values)
        values = list(map(read, values))
        if function == "nearest":
            return values[0]
        if function in SELECTING:
            return SELECTING[function](*values)
        nearest = [exact.convert(np.array(each.value, np.float64, ndmin=1), self.plan.compute) for each in values]
        is_wide = np.zeros((), bool)
        for each, rounded in zip(values, nearest, strict=True):
            is_wide = is_wide | (each.low != each.high) | (each.low != exact.widened(rounded)) | each.nan
        return anything(read(super()._elementwise(function, nearest)).value, is_wide)

    def _step(self, function: str, arguments: list[Bounds]) -> Bounds:
        """A function that is rounded once, as if it were arithmetic."""
        if function in ARITHMETIC:
            return ARITHMETIC[function](self.precision, *arguments)
        true = enclosure(function, *arguments)
        return self.precision.rounded(true.value, true.low, true.high, true.nan)

    def _rounds(self, function: str, values: list[Array]) -> bool:
        """Numbers among themselves are computed in float64, and integers exactly."""
        has_floats = function in ("/", "sqrt") or any(map(exact.is_float, values))
        return has_floats and any(each.ndim for each in values)

    def _guarded(self, function: str, constant: Array, rest: Sequence[Any]) -> Value:
        """A constant guards the side that it does not take."""
        if function == "where":
            return self.evaluate(rest[0 if constant else 1])
        if bool(constant) != (function == "and"):
            return np.asarray(bool(constant))
        return self._elementwise("!=", [rest[0], 0])

    def _possibly(self, condition: Value) -> Array:
        return as_truth(condition)[2] if isinstance(condition, Bounds) else super()._possibly(condition)

    def _converted(self, values: Value, position: int | None = None) -> Value:
        return values if isinstance(values, Bounds) else super()._converted(values, position)

    def _sum(self, factors: list[Value], terms: Terms) -> Value:
        if not any(isinstance(each, Bounds) or exact.is_float(each) for each in factors):
            return super()._sum(factors, terms)
        total = float_sum(self.precision, factors, terms)
        if len(terms.factors) == 1 or "transformed" not in engine_picks(self.plan.answers, "algorithm", self._compute):
            return total
        count = math.prod(self.precision.read(factors[0]).value.shape[axis] for axis in terms.axes)
        return transformed(self.precision, total, count, *map(self._largest_in, terms.factors))

    def _largest_in(self, factor: Expression) -> Array:
        """The greatest magnitude in the operands that it reads, over all their dimensions."""
        largest, axes = np.zeros(()), tuple(range(-len(self.frame.axes), 0))
        for name in self._spec.names_read(factor) & self._given.keys():
            sizes = np.abs(self.frame.stretched(self.precision.read(self.evaluate(name)).value, {}))
            largest = np.fmax(largest, np.nan_to_num(sizes, nan=np.inf).max(axes, keepdims=True, initial=0))
        return largest

    def _reduced(self, function: str, values: Value, axis: int) -> Value:
        if function == "product" and (isinstance(values, Bounds) or exact.is_float(values)):
            return float_product(self.precision, self.precision.read(values), axis)
        if not isinstance(values, Bounds):
            return super()._reduced(function, values, axis)
        if function in ("least", "min"):
            return negated(self._reduced({"least": "greatest", "min": "max"}[function], negated(values), axis))
        if function in ("any", "all"):
            return maybe(*(super(ApproximateScope, self)._reduced(function, each, axis) for each in as_truth(values)))
        if function == "count" or not values.value.shape[axis]:
            return super()._reduced(function, np.asarray(values.value, np.float64), axis)
        if function not in ("greatest", "max"):
            raise ExpressionError(f"{function}() takes an exact condition")
        return self._greatest(values, axis, skips_nan=function == "greatest")

    def _greatest(self, values: Bounds, axis: int, skips_nan: bool) -> Bounds:
        def greatest(parts: Array) -> Array:
            return np.asarray(
                np.fmax.reduce(parts, axis, keepdims=True) if skips_nan else parts.max(axis, keepdims=True)
            )

        if not skips_nan:
            return values.mapped(greatest)
        high = greatest(values.high)
        low = np.where(high != high, math.nan, greatest(np.where(values.nan, -math.inf, values.low)))
        return Bounds(greatest(values.value), low, high, np.asarray(values.nan.all(axis, keepdims=True)))

    def _select(self, condition: Value, first: Value, second: Value) -> Value:
        if any(isinstance(each, Bounds) for each in (condition, first, second)):
            return chosen(*map(self.precision.read, (condition, first, second)))
        return super()._select(condition, first, second)
