"""Evaluate a spec's expressions over arrays of operands."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import Array, DType
from conformance.reference.primitives import PRIMITIVES, greater, integer_literal, less, truth, where
from conformance.spec.expression import Apply, Expression
from conformance.spec.op import Spec


class Scope:
    """One reading of a call's operands. An omitted one is None."""

    def __init__(self, spec: Spec, operands: Sequence[Array | None], compute: DType, result: DType) -> None:
        self._spec = spec
        self._compute = compute
        self._result = result
        self._given = dict(zip(spec.names, operands, strict=True))
        self._known = {name: values for name, values in self._given.items() if values is not None}

    def result(self, expression: Expression) -> Array:
        return exact.convert(self.evaluate(expression), self._result)

    def condition(self, expression: Expression) -> Array:
        return truth(self.evaluate(expression))

    def evaluate(self, expression: Expression) -> Array:
        if isinstance(expression, Apply):
            return self._apply(expression.function, expression.arguments)
        if not isinstance(expression, str):
            return _literal(expression)
        if expression not in self._known:
            self._known[expression] = self._define(expression)
        return self._known[expression]

    def _define(self, name: str) -> Array:
        if name in self._spec.let:
            return self.evaluate(self._spec.let[name])
        if name in self._given:
            return exact.convert(self.evaluate(self._spec.operands[name].default).reshape(1), self._compute)
        return _constants(self._compute)[name]

    def _apply(self, function: str, arguments: tuple[Expression, ...]) -> Array:
        if function in PRIMITIVES:
            return PRIMITIVES[function](*[self.evaluate(argument) for argument in arguments])
        if function == "omitted":
            return np.array(self._given.get(str(arguments[0]), 0) is None)
        if function == "fits":
            return exact.fits(self.evaluate(arguments[0]), self._result)
        if function == "convert":
            return exact.wrapped(self.evaluate(arguments[0]), self._result)
        if function == "saturate":
            return saturated(self.evaluate(arguments[0]), self._result)
        # What is left is lazy. Skipping a side that no element needs saves work, and lets `floating` guard one.
        first = self.condition(arguments[0])
        is_ever_true = bool(np.count_nonzero(first))
        if function == "where":
            if first.size == 1:
                return self.evaluate(arguments[1 if is_ever_true else 2])
            return where(first, self.evaluate(arguments[1]), self.evaluate(arguments[2]))
        if function == "and":
            return first & self.condition(arguments[1]) if is_ever_true else first
        return first | self.condition(arguments[1]) if is_ever_true else self.condition(arguments[1])


def saturated(values: Array, dtype: DType) -> Array:
    """Converted to a dtype, with values beyond its finite range moved to the nearer end."""
    limits = _constants(dtype)
    converted = exact.convert(values, dtype)
    beyond = exact.is_infinite(converted) & ~exact.is_infinite(values) if dtype.is_float else ~exact.fits(values, dtype)
    zero = integer_literal(0)
    converted = where(beyond & greater(values, zero), limits["finite_highest"], converted)
    return where(beyond & less(values, zero), limits["finite_lowest"], converted)


@cache
def _constants(dtype: DType) -> dict[str, Array]:
    def own(number: float) -> Array:
        return np.array([number], dtype.numpy)

    return {
        "nan": np.array(math.nan),
        "inf": np.array(math.inf),
        "true": np.array(True),
        "false": np.array(False),
        "lowest": own(-math.inf if dtype.is_float else dtype.lowest),
        "highest": own(math.inf if dtype.is_float else dtype.highest),
        "finite_lowest": own(dtype.lowest),
        "finite_highest": own(dtype.highest),
        "bits": integer_literal(8 * dtype.size),
        "floating": np.array(dtype.is_float),
        "epsilon": own(2.0 ** (1 - dtype.precision) if dtype.is_float else 1),
        "smallest_normal": own(dtype.smallest_normal if dtype.is_float else 1),
    }


def _literal(number: int | float) -> Array:
    return _integer(number) if isinstance(number, int) else np.array(number)


_integer = cache(integer_literal)
