"""Evaluate an elementwise expression as one of real numbers: its true value, with none of a kernel's roundings."""

import operator
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any

import numpy as np

from conformance.model.dtypes import Array
from conformance.reference.bounds import Bounds, Precision
from conformance.reference.elements import ExpressionError
from conformance.reference.evaluate import Scope, Value
from conformance.reference.functions import true_value
from conformance.spec.expression import TRANSCENDENTAL, Apply

_OF_NUMPY = ("negative", "abs", "sqrt", "copysign", "fmod", "floor", "ceil", "trunc", "where")
_PLAIN: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": lambda x, y: np.floor(x / y),
    "%": operator.mod,
    "round_even": np.rint,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "and": np.logical_and,
    "or": np.logical_or,
    "not": np.logical_not,
    "widen": operator.pos,
    "nearest": operator.pos,
    "min": lambda x, y: np.where((x < y) | (x != x), x, y),
    "max": lambda x, y: np.where((x > y) | (x != x), x, y),
    **{name: getattr(np, name) for name in (*_OF_NUMPY, "isnan", "isinf", "isfinite", "signbit")},
}


class RealScope(Scope):
    """Every value is an array of the carrier's dtype."""

    @cached_property
    def _precision(self) -> Precision:
        return Precision(self.plan.compute)

    def evaluate(self, expression: Value) -> Array:
        if not isinstance(expression, Apply):
            return self._carried(super().evaluate(expression))
        if (key := (expression, None)) not in self._known:
            self._known[key] = self._carried(self._apply(expression))
        return np.asarray(self._known[key])

    def knowing(self, named: Mapping[str, Value]) -> RealScope:
        """The product makes a signalling NaN quiet."""
        scope = copy(self)
        scope._known = self._known | {(name, None): self._carried(each) * 1 for name, each in named.items()}
        return scope

    def _define(self, name: str) -> Value:
        return self._carried(super()._define(name))

    def _carried(self, values: Value) -> Array:
        values = values.value if isinstance(values, Bounds) else np.asarray(values)
        return np.asarray(values if values.dtype == self._precision.carrier else self._precision.carried(values))

    def _elementwise(self, function: str, arguments: Sequence[Value]) -> Value:
        first = self.evaluate(arguments[0])
        if function == "where" and not first.ndim:
            return self.evaluate(arguments[1 if first else 2])
        values = [first, *map(self.evaluate, arguments[1:])]
        if function in TRANSCENDENTAL:
            return true_value(function, *values)
        if function not in _PLAIN:
            raise ExpressionError(f"{function}() has no true value")
        return _PLAIN[function](*values)

    def _reduction(self, expression: Apply) -> Value:
        raise ExpressionError(f"{expression.function}() of a row has no true value here")

    def _converted(self, values: Value, position: int | None = None) -> Value:
        return np.atleast_1d(values)

    def _select(self, condition: Value, first: Value, second: Value) -> Value:
        return np.where(condition, first, second)
