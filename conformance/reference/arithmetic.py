"""Exact arithmetic. Integers never overflow: they widen. A float operation is rounded once, to its operands' dtype."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import Array, bits_of, dtype_of
from conformance.reference.elements import ExpressionError, alike, integer_dtype, integer_literal, integer_range

Binary = Callable[[Array, Array], Array]
_LONGEST_SHIFT = 127


def rounded(operation: Callable[..., Any], *operands: Array) -> Array:
    """A 16-bit float is computed in float32, whose 24 bits make the second rounding harmless."""
    return exact.convert(np.asarray(operation(*map(exact.widened, operands))), dtype_of(operands[0]))


def _either(on_floats: Callable[[Any, Any], Any], on_integers: Binary) -> Binary:
    def primitive(first: Array, second: Array) -> Array:
        first, second = alike(first, second)
        if exact.is_float(first):
            return rounded(on_floats, first, second)
        return on_integers(_counted(first), _counted(second))

    return primitive


def _floats_only(operation: Callable[[Any, Any], Any]) -> Binary:
    def on_integers(first: Array, second: Array) -> Array:
        if first.ndim or second.ndim:
            raise ExpressionError("'/' and copysign take floats; '//' divides integers")
        return np.asarray(operation(first.astype(float), second.astype(float)))  # literals, such as 1 / 3

    return _either(operation, on_integers)


def _integers_only(operation: Callable[[Any, Any], Any]) -> Binary:
    def primitive(first: Array, second: Array) -> Array:
        first, second = alike(first, second)
        if exact.is_float(first):
            raise ExpressionError("bitwise operators take integers")
        return _apply(operation, first, second)

    return primitive


def _counted(values: Array) -> Array:
    return values.view(np.int8) if values.dtype == bool else values


def _apply(operation: Callable[[Any, Any], Any], first: Array, second: Array) -> Array:
    result = operation(first, second)
    # NumPy gives a bare Python integer for a 0-d array of them.
    return np.asarray(result, object if isinstance(result, int) else None)


def _widening(operation: Callable[[Any, Any], Any]) -> Binary:
    """For an operation whose extremes lie at the corners of its operands' ranges."""

    def on_integers(first: Array, second: Array) -> Array:
        lefts, rights = integer_range(first), integer_range(second)
        corners = [*lefts, *rights, *(operation(left, right) for left in lefts for right in rights)]
        wide = integer_dtype(min(corners), max(corners))
        return _apply(operation, first.astype(wide, copy=False), second.astype(wide, copy=False))

    return on_integers


def _safe_divisor(divisor: Array) -> Array:
    """1 in place of 0, and of -1, by which the lowest integer cannot be divided. Neither leaves a remainder."""
    return np.where((divisor == 0) | (divisor == -1), np.ones_like(divisor), divisor)


def _floor_quotient(dividend: Array, divisor: Array) -> Array:
    """A divisor of zero gives zero. A spec's rule says what it really gives."""
    quotient = _apply(operator.floordiv, dividend, _safe_divisor(divisor))
    by_zero, by_minus_one = divisor == 0, divisor == -1
    if np.any(by_zero):
        quotient = np.where(by_zero, np.zeros_like(quotient), quotient)
    if np.any(by_minus_one):
        return multiply(quotient, np.where(by_minus_one, np.int8(-1), np.int8(1)))
    return quotient


def _floor_divide(dividend: Array, divisor: Array) -> Array:
    """For floats, the floor of the rounded quotient."""
    dividend, divisor = alike(dividend, divisor)
    if exact.is_float(dividend):
        return rounded(np.floor, divide(dividend, divisor))
    return _floor_quotient(_counted(dividend), _counted(divisor))


def _floored_remainder(dividend: Array, divisor: Array) -> Array:
    return _apply(operator.mod, dividend, _safe_divisor(divisor))


def _truncated_remainder(dividend: Array, divisor: Array) -> Array:
    rest = _floored_remainder(dividend, divisor)
    return np.where((rest != 0) & ((dividend < 0) != (divisor < 0)), _apply(operator.sub, rest, divisor), rest)


def _floored_float_remainder(dividend: Array, divisor: Array) -> Array:
    rest = np.fmod(dividend, divisor)  # exact
    moved = np.where((rest < 0) != (divisor < 0), rest + divisor, rest)
    return np.where(rest == 0, np.copysign(rest, divisor), moved)


def shift_count(count: Array) -> Array:
    """A negative count shifts by nothing, and a huge one by more than any dtype's width."""
    count = _counted(count)
    return np.where(count < 0, 0, np.where(count > _LONGEST_SHIFT, _LONGEST_SHIFT, count)).astype(count.dtype)


def _left_shift(values: Array, count: Array) -> Array:
    count = shift_count(count)
    # An int32 array's range is its own, where a narrower one's is its dtype's.
    return _widening(operator.lshift)(_counted(values), count.astype(np.int32))


def negative(values: Array) -> Array:
    return rounded(operator.neg, values) if exact.is_float(values) else subtract(integer_literal(0), values)


def absolute(values: Array) -> Array:
    if exact.is_float(values):
        return rounded(np.abs, values)
    magnitude = np.asarray(np.abs(values), values.dtype)
    # The lowest integer's magnitude fits the unsigned dtype.
    return bits_of(magnitude) if values.dtype.kind == "i" else magnitude


def invert(values: Array) -> Array:
    if exact.is_float(values):
        raise ExpressionError("bitwise operators take integers")
    return np.asarray(~values) if values.dtype == bool else subtract(integer_literal(-1), values)


subtract = _either(operator.sub, _widening(operator.sub))
multiply = _either(operator.mul, _widening(operator.mul))
divide = _floats_only(operator.truediv)

BINARY: dict[str, Binary] = {
    "+": _either(operator.add, _widening(operator.add)),
    "-": subtract,
    "*": multiply,
    "/": divide,
    "//": _floor_divide,
    "%": _either(_floored_float_remainder, _floored_remainder),
    "fmod": _either(np.fmod, _truncated_remainder),
    "copysign": _floats_only(np.copysign),
    "&": _integers_only(operator.and_),
    "|": _integers_only(operator.or_),
    "^": _integers_only(operator.xor),
    "<<": _integers_only(_left_shift),
    ">>": _integers_only(lambda values, count: _counted(values) >> shift_count(count)),
}
