"""Evaluate a spec's expressions over arrays of operands."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import Array, DType
from conformance.reference import wrapping
from conformance.reference.elements import greater, integer_literal, less, truth, where
from conformance.reference.primitives import PRIMITIVES, REDUCERS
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
        if isinstance(expression, Apply) and (arguments := self._wrapping_arguments(expression)):
            return wrapping.wrapped(expression.function, arguments, self._result)
        return exact.convert(self.evaluate(expression), self._result)

    def condition(self, expression: Expression) -> Array:
        return truth(self.evaluate(expression))

    def evaluate(self, expression: Expression) -> Array:
        if isinstance(expression, Apply):
            return self._apply(expression.function, expression.arguments)
        if not isinstance(expression, str):
            return integer_literal(expression) if isinstance(expression, int) else np.array(expression)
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
        if function in ("next_up", "next_down"):
            return PRIMITIVES[function](self._in_own_dtype(self.evaluate(arguments[0])))
        if function in PRIMITIVES:
            return PRIMITIVES[function](*self._arguments(arguments))
        if function in ("and", "or"):
            return self._connect(function == "and", *arguments)
        if function == "where":
            return self._where(*arguments)
        if function == "omitted":
            return self._is_omitted(str(arguments[0]))
        if function == "fits":
            return self._fits(arguments[0])
        values = self.evaluate(arguments[0])
        if function in REDUCERS:
            return REDUCERS[function](self._along_axis(values))
        return {"saturate": saturated, "convert": exact.wrapped}[function](values, self._result)

    def _arguments(self, arguments: Sequence[Expression]) -> list[Array]:
        """A float literal takes the dtype of a float beside it, and else that of the computation."""
        values = [self.evaluate(argument) for argument in arguments]
        if self._compute.is_float and len(values) == 2 and bool(values[0].ndim) != bool(values[1].ndim):
            tensor = 0 if values[0].ndim else 1
            if exact.is_float(values[1 - tensor]) and not exact.is_float(values[tensor]):
                values[tensor] = exact.convert(values[tensor], self._compute)
        return values

    def _in_own_dtype(self, values: Array) -> Array:
        """A literal's neighbours are those in the dtype of the computation."""
        return values if values.ndim else exact.convert(values.reshape(1), self._compute)

    def _where(self, condition: Expression, *branches: Expression) -> Array:
        mask = self.condition(condition)
        if not mask.ndim:  # a constant, such as `floating`, guards the side that it does not take
            return self.evaluate(branches[0 if mask else 1])
        chosen, other = self._arguments(branches)
        values = where(mask, chosen, other)
        is_of_literals = self._compute.is_float and exact.is_float(values) and not (chosen.ndim or other.ndim)
        return exact.convert(values, self._compute) if is_of_literals else values

    def _connect(self, needs_both: bool, left: Expression, right: Expression) -> Array:
        mask = self.condition(left)
        if not mask.ndim:
            return self.condition(right) if bool(mask) == needs_both else mask
        if needs_both and self._can_skip(mask):
            return mask
        # As bytes, since NumPy's loops on bool are twenty times slower when an operand is broadcast.
        first, second = mask.view(np.uint8), self.condition(right).view(np.uint8)
        return (first & second if needs_both else first | second).view(bool)

    def _can_skip(self, mask: Array) -> bool:
        return not np.count_nonzero(mask)

    def _is_omitted(self, name: str) -> Array:
        return np.array(self._given[name] is None)

    def _fits(self, expression: Expression) -> Array:
        if (
            isinstance(expression, Apply)
            and wrapping.can_estimate(expression.function, self._result)
            and (arguments := self._wrapping_arguments(expression))
        ):
            return wrapping.fits(expression.function, arguments, self._result)
        return exact.fits(self.evaluate(expression), self._result)

    def _wrapping_arguments(self, expression: Apply) -> list[Array]:
        """Empty unless the short cut for wrapped integers applies."""
        if expression.function not in wrapping.WRAPPING or self._result.kind != "integer":
            return []
        arguments = self._arguments(expression.arguments)
        return arguments if all(map(wrapping.is_machine_integer, arguments)) else []

    def _along_axis(self, values: Array) -> Array:
        length = self._known[self._spec.names[0]].shape[-1]
        return values if values.shape[-1:] == (length,) else np.broadcast_to(values, (*values.shape[:-1], length))


class ThoroughScope(Scope):
    """Skips nothing that some call could reach, so that a senseless term shows whatever the operands are."""

    def _can_skip(self, mask: Array) -> bool:
        return False

    def _is_omitted(self, name: str) -> Array:
        return super()._is_omitted(name).reshape(1)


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
