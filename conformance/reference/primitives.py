"""The exact primitives that expressions are made of.

Integers never overflow here: they widen, to Python's own where 64 bits are too few. Each float operation is
rounded once, to its operands' dtype. A 0-d array is a literal, and takes the dtype of what it meets.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import BOOL, BY_NAME, FLOAT32, FLOAT64, Array, bits_of, dtype_of
from conformance.names import SIGNED

_LONGEST_SHIFT = 128
_WIDEST_INTEGER_BITS = 512


class ExpressionError(Exception):
    """An expression that makes no sense for the dtype at hand."""


def integer_literal(number: int) -> Array:
    return np.array(number, _integer_dtype(number, number))


def where(condition: Array, chosen: Array, other: Array) -> Array:
    chosen, other = _alike(chosen, other)
    if chosen.dtype == object:
        return np.where(condition, chosen, other)
    # Masking is several times quicker than np.where, which branches on every element.
    base = bits_of(other)
    blend = np.asarray(np.multiply(bits_of(chosen) ^ base, condition, dtype=base.dtype))
    blend ^= base
    return blend.view(chosen.dtype)


def truth(values: Array) -> Array:
    return exact.convert(values, BOOL)


def _integer_dtype(lowest: int, highest: int) -> np.dtype[Any]:
    if max(-lowest, highest).bit_length() > _WIDEST_INTEGER_BITS:
        raise ExpressionError(f"an integer grows past the limit of {_WIDEST_INTEGER_BITS} bits")
    holding = (BY_NAME[name] for name in (*SIGNED, "uint64"))
    return next((each.numpy for each in holding if each.lowest <= lowest and highest <= each.highest), np.dtype(object))


def _range(values: Array) -> tuple[int, int]:
    """Bounds on integers: their dtype's where that is narrow, and else their own."""
    if values.ndim and values.itemsize < 4:
        return int(dtype_of(values).lowest), int(dtype_of(values).highest)
    return (int(values.min()), int(values.max())) if values.size else (0, 0)


def _alike(first: Array, second: Array) -> tuple[Array, Array]:
    """Both in one dtype, with no change of value unless one is a float."""
    if first.dtype == second.dtype:
        return first, second
    floats = [each for each in (first, second) if exact.is_float(each)]
    if tensors := [each for each in floats if each.ndim]:
        dtype = dtype_of(max(tensors, key=lambda each: each.itemsize))
        return exact.convert(first, dtype), exact.convert(second, dtype)
    if floats and first.ndim + second.ndim == 0:
        return first.astype(np.float64), second.astype(np.float64)
    if floats:
        if not float(floats[0]).is_integer():
            raise ExpressionError(f"{floats[0]} cannot be mixed with integers; limit the rule to `dtypes: floating`")
        first, second = (integer_literal(int(each)) if each is floats[0] else each for each in (first, second))
    for tensor, literal in ((first, second), (second, first)):
        if tensor.ndim and not literal.ndim and tensor.dtype.kind in "iu" and exact.fits(literal, dtype_of(tensor)):
            return first.astype(tensor.dtype, copy=False), second.astype(tensor.dtype, copy=False)
    bounds = (*_range(first), *_range(second))
    common = _integer_dtype(min(bounds), max(bounds))
    return first.astype(common), second.astype(common)


def _comparison(compare: Callable[[Any, Any], Any]) -> Callable[[Array, Array], Array]:
    def primitive(first: Array, second: Array) -> Array:
        # NumPy compares integers of any two dtypes exactly.
        if any(each.ndim and exact.is_float(each) for each in (first, second)):
            first, second = _alike(first, second)
        return np.asarray(compare(exact.widened(first), exact.widened(second)), bool)

    return primitive


def _rounded(operation: Callable[..., Any], *operands: Array) -> Array:
    """A 16-bit float is computed in float32, whose 24 bits make the second rounding harmless."""
    return exact.convert(np.asarray(operation(*map(exact.widened, operands))), dtype_of(operands[0]))


def _arithmetic(
    on_floats: Callable[[Any, Any], Any] | None,
    on_integers: Callable[[Any, Any], Any] | None,
    bounds: Callable[[int, int], int] | None = None,
) -> Callable[[Array, Array], Array]:
    """`bounds` is the operation on Python's integers, if its results can lie outside the range of its operands."""

    def primitive(first: Array, second: Array) -> Array:
        first, second = _alike(first, second)
        if exact.is_float(first) or (on_integers is None and first.ndim + second.ndim == 0):
            if on_floats is None:
                raise ExpressionError("bitwise operators take integers")
            return _rounded(
                on_floats, *(each if exact.is_float(each) else each.astype(float) for each in (first, second))
            )
        if on_integers is None:
            raise ExpressionError("'/', sqrt and copysign take floats; '//' divides integers")
        if bounds is not None:
            ranges = _range(first), _range(second)
            corners = [*ranges[0], *ranges[1], *(bounds(left, right) for left in ranges[0] for right in ranges[1])]
            wide = _integer_dtype(min(corners), max(corners))
            first, second = first.astype(wide, copy=False), second.astype(wide, copy=False)
        return np.asarray(on_integers(first, second), first.dtype)

    return primitive


def _dividing(divide: Callable[[Any, Any], Any]) -> Callable[[Array, Array], Array]:
    """Integer division, in which a divisor of zero gives zero. A spec's rule says what it really gives."""
    return lambda first, second: divide(first * (second != 0), second + (second == 0))


def _truncated_remainder(first: Array, second: Array) -> Array:
    return np.asarray(abs(first) % abs(second) * np.where(first < 0, -1, 1).astype(first.dtype))


def _floored_remainder(first: Array, second: Array) -> Array:
    rest = np.fmod(first, second)  # exact
    return np.where(rest == 0, np.copysign(rest, second), np.where((rest < 0) != (second < 0), rest + second, rest))


def _shift_count(count: Any) -> Any:
    return np.where(count < 0, 0, np.where(count > _LONGEST_SHIFT - 1, _LONGEST_SHIFT - 1, count))


def _on_floats(operation: Callable[[Any], Any], on_integers: Callable[[Array], Array]) -> Callable[[Array], Array]:
    return lambda values: _rounded(operation, values) if exact.is_float(values) else on_integers(values)


def _floats_only(values: Array) -> Array:
    raise ExpressionError("sqrt, next_up and next_down take floats")


def _neighbour(upwards: bool) -> Callable[[Array], Array]:
    return lambda values: exact.neighbour(values, upwards) if exact.is_float(values) else _floats_only(values)


def _extreme(beats: Callable[[Array, Array], Array]) -> Callable[[Array], Array]:
    """The winner along the last axis, by rounds of pairs. NaN loses to any number; an empty axis gives zero."""

    def primitive(values: Array) -> Array:
        if not values.shape[-1]:
            return np.zeros((*values.shape[:-1], 1), values.dtype)
        while (length := values.shape[-1]) > 1:
            left, right = values[..., : (length + 1) // 2], values[..., length // 2 :]
            values = where(beats(right, left) | exact.is_nan(left), right, left)
        return values

    return primitive


def _first(condition: Array) -> Array:
    """The index of the first true element along the last axis, or the axis's length."""
    return np.asarray((np.cumsum(truth(condition), axis=-1) == 0).sum(axis=-1, keepdims=True))


def _count(values: Array) -> Array:
    return np.full((1,) * values.ndim, values.shape[-1])


less, greater = _comparison(operator.lt), _comparison(operator.gt)
_subtract = _arithmetic(operator.sub, operator.sub, operator.sub)
_ZERO = integer_literal(0)


def _negative(values: Array) -> Array:
    return _rounded(operator.neg, values) if exact.is_float(values) else _subtract(_ZERO, values)


def _negated_bound(left: int, _: int) -> int:
    return abs(left) + 1


PRIMITIVES: dict[str, Callable[..., Array]] = {
    "<": less,
    ">": greater,
    "<=": _comparison(operator.le),
    ">=": _comparison(operator.ge),
    "==": _comparison(operator.eq),
    "!=": _comparison(operator.ne),
    "not": lambda values: np.asarray(~truth(values)),
    "+": _arithmetic(operator.add, operator.add, operator.add),
    "-": _subtract,
    "*": _arithmetic(operator.mul, operator.mul, operator.mul),
    "/": _arithmetic(operator.truediv, None),
    "//": _arithmetic(lambda left, right: np.floor(left / right), _dividing(operator.floordiv), _negated_bound),
    "%": _arithmetic(_floored_remainder, _dividing(operator.mod), _negated_bound),
    "fmod": _arithmetic(np.fmod, _dividing(_truncated_remainder), lambda left, right: max(abs(left), abs(right))),
    "&": _arithmetic(None, operator.and_),
    "|": _arithmetic(None, operator.or_),
    "^": _arithmetic(None, operator.xor),
    "<<": _arithmetic(None, lambda value, count: value << _shift_count(count), lambda v, c: v << int(_shift_count(c))),
    ">>": _arithmetic(None, lambda value, count: value >> _shift_count(count), lambda value, _: value),
    "~": lambda values: np.asarray(~values) if values.dtype == bool else _subtract(integer_literal(-1), values),
    "negative": _negative,
    "abs": _on_floats(np.abs, lambda values: where(values < 0, _negative(values), values)),
    "sqrt": _on_floats(np.sqrt, _floats_only),
    "floor": _on_floats(np.floor, np.asarray),
    "ceil": _on_floats(np.ceil, np.asarray),
    "trunc": _on_floats(np.trunc, np.asarray),
    "round_even": _on_floats(np.rint, np.asarray),
    "next_up": _neighbour(True),
    "next_down": _neighbour(False),
    "widen": lambda values: exact.convert(values, FLOAT32 if values.itemsize <= 2 else FLOAT64),
    "to_float32": lambda values: exact.convert(values, FLOAT32),
    "copysign": _arithmetic(np.copysign, None),
    "isnan": exact.is_nan,
    "isinf": exact.is_infinite,
    "isfinite": lambda values: ~(exact.is_nan(values) | exact.is_infinite(values)),
    "signbit": exact.sign_bit,
    "least": _extreme(less),
    "greatest": _extreme(greater),
    "any": lambda values: truth(values).any(axis=-1, keepdims=True),
    "all": lambda values: truth(values).all(axis=-1, keepdims=True),
    "first": _first,
    "last": lambda condition: _count(condition) - 1 - _first(condition[..., ::-1]),
    "count": _count,
}
