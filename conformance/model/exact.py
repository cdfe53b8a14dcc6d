"""Conversions between dtypes, each rounded once, and the classes of float values."""

import math
from functools import cache, lru_cache
from typing import Any

import numpy as np

from conformance.model.dtypes import BOOL, FLOAT32, FLOAT64, UINT64, Array, DType, bits_of, dtype_of

# NumPy converts float16 in software, so beyond this a table is several times quicker.
_MOST_HALVES_CONVERTED = 300


def widened(values: Array) -> Array:
    """The same numbers in a dtype that the hardware compares: narrower floats become float32."""
    if values.itemsize > 2 or values.dtype.kind in "biu":
        return values
    if values.size > _MOST_HALVES_CONVERTED and values.dtype == np.float16:
        return _every_half().take(bits_of(values))
    return values.astype(np.float32)


@cache
def _every_half() -> Array:
    return np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float32)


def is_float(values: Array) -> bool:
    return values.dtype.kind not in "biuO"


def is_nan(values: Array) -> Array:
    if not is_float(values):
        return np.zeros((1,) * values.ndim, bool)
    return np.asarray(_magnitude(values) > _last_number_bits(dtype_of(values)))


def has_payload(values: Array) -> Array:
    """NaNs other than the plain quiet one of either sign."""
    if not is_float(values) or not (dtype := dtype_of(values)).has_infinity:
        return np.zeros((1,) * values.ndim, bool)
    return np.asarray(is_nan(values) & (_magnitude(values) != _last_number_bits(dtype) + (1 << (dtype.precision - 2))))


def is_signalling(values: Array) -> Array:
    if not is_float(values):
        return is_nan(values)
    return np.asarray(is_nan(values) & (bits_of(values) & 1 << dtype_of(values).precision - 2 == 0))


def is_infinite(values: Array) -> Array:
    if not is_float(values) or not (dtype := dtype_of(values)).has_infinity:
        return np.zeros((1,) * values.ndim, bool)
    return np.asarray(_magnitude(values) == _last_number_bits(dtype))


def is_finite(values: Array) -> Array:
    return np.asarray(~(is_nan(values) | is_infinite(values)))


def is_subnormal(values: Array) -> Array:
    if not is_float(values):
        return np.zeros((1,) * values.ndim, bool)
    magnitude = _magnitude(values)
    return np.asarray((magnitude != 0) & (magnitude < 1 << (dtype_of(values).precision - 1)))


def sign_bit(values: Array) -> Array:
    return np.asarray(bits_of(values) >= 1 << (8 * values.itemsize - 1) if is_float(values) else values < 0)


def flushed(values: Array) -> Array:
    """Subnormals replaced by the zero of their sign."""
    if not is_float(values):
        return values
    bits = bits_of(values)
    return np.where(is_subnormal(values), bits ^ _magnitude(values), bits).view(values.dtype)


def same_value(first: Array, second: Array) -> Array:
    """Equal to the bit, or both NaN."""
    same = np.asarray(bits_of(first) == bits_of(second))
    return np.asarray(same | (is_nan(first) & is_nan(second))) if is_float(first) else same


def convert(values: Array, to: DType) -> Array:
    """Floats round to nearest even, integers wrap, and a float becomes an integer by dropping its fraction.

    Integers may be Python's own, in an object array. A float that `fits` rejects becomes zero.
    """
    if values.dtype == to.numpy:
        return values
    if not values.ndim and values.dtype != object:
        return _converted_constant(values.tobytes(), values.dtype, to)
    return _converted(values, to)


@lru_cache(maxsize=1024)
def _converted_constant(data: bytes, dtype: np.dtype[Any], to: DType) -> Array:
    """The same few literals meet every case, and converting one takes longer than what is then done with it."""
    constant = np.asarray(_converted(np.frombuffer(data, dtype).reshape(()), to))
    constant.flags.writeable = False
    return constant


def _converted(values: Array, to: DType) -> Array:
    with np.errstate(all="ignore"):
        if to is BOOL:
            return np.asarray(widened(values) != 0)
        if to.is_float:
            return _to_float(values, to)
        if is_float(values):
            values = np.where(fits(values, to), widened(values), 0)
        elif values.dtype == object:
            values = np.asarray(values & (1 << 64) - 1).astype(np.uint64)
        return values.astype(to.numpy)


def wrapped(values: Array, to: DType) -> Array:
    """Like `convert`, but a finite float beyond an integer dtype's range wraps, as an integer does."""
    if to.kind != "integer" or not is_float(values):
        return convert(values, to)
    with np.errstate(invalid="ignore"):
        magnitude = convert(np.asarray(np.fmod(np.abs(values.astype(np.float64)), 2.0**64)), UINT64)
    return np.where(sign_bit(values), np.negative(magnitude), magnitude).astype(to.numpy)


def fits(values: Array, dtype: DType) -> Array:
    """Whether the values, less any fraction, lie within a dtype's range. Floats hold everything, by rounding."""
    if dtype.kind != "integer" or values.dtype == bool:
        return np.ones((1,) * values.ndim, bool)
    if not is_float(values):
        return np.asarray((values >= dtype.lowest) & (values <= dtype.highest))
    with np.errstate(invalid="ignore"):
        whole = np.trunc(values.astype(np.float64))
        return np.asarray((whole >= float(dtype.lowest)) & (whole < float(dtype.highest + 1)))


def survives(values: Array, through: DType) -> Array:
    """Whether a dtype holds each value exactly."""
    own, converted = dtype_of(values), convert(values, through)
    return np.asarray(fits(values, through) & fits(converted, own) & same_value(convert(converted, own), values))


def neighbour(values: Array, upwards: Array | bool) -> Array:
    """The next float away from each value. Infinities stay where there is nothing beyond them."""
    bits, sign = bits_of(values), dtype_of(values).bits.type(1 << (8 * values.itemsize - 1))
    outwards = (bits >= sign) != upwards
    moved = np.where(
        outwards, bits + np.ones_like(bits), np.where(_magnitude(values) == 0, (bits ^ sign) + 1, bits - 1)
    )
    return np.where(is_nan(values) | (is_infinite(values) & outwards), bits, moved).view(values.dtype)


def ordinal(values: Array) -> Array:
    """Unsigned integers in the values' own order, in which neighbouring values differ by one."""
    bits = bits_of(values)
    sign = bits.dtype.type(1 << (8 * values.itemsize - 1))
    if is_float(values):
        return np.where(bits >= sign, ~bits, bits | sign)
    return np.asarray(bits ^ sign) if values.dtype.kind == "i" else bits


def of_ordinal(ordinals: Array, dtype: DType) -> Array:
    bits, sign = ordinals.astype(dtype.bits), dtype.bits.type(1 << (8 * dtype.size - 1))
    if dtype.is_float:
        return np.where(bits >= sign, bits ^ sign, ~bits).view(dtype.numpy)
    return np.asarray(bits ^ sign if dtype.lowest else bits).view(dtype.numpy)


def ulp(values: Array, dtype: DType) -> Array:
    """The spacing of a float dtype at each of some wider numbers, as float64."""
    power = (np.asarray(values, np.float64).view(np.uint64) & np.uint64(0x7FF << 52)).view(np.float64)
    top = 2.0 ** (math.frexp(dtype.highest)[1] - 1)
    return np.asarray(np.fmin(np.fmax(power, dtype.smallest_normal), top) * 2.0 ** (1 - dtype.precision))


def ulps_between(first: Array, second: Array) -> Array:
    """How many values of their dtype apart they are."""
    first, second = ordinal(first), ordinal(second)
    return np.where(first > second, first - second, second - first)


def _magnitude(values: Array) -> Array:
    return np.asarray(bits_of(values) & (1 << (8 * values.itemsize - 1)) - 1)


def _last_number_bits(dtype: DType) -> int:
    """Those of infinity or, where there is none, of the greatest float. Any greater magnitude is NaN."""
    return (1 << (8 * dtype.size - 1)) - (1 << (dtype.precision - 1) if dtype.has_infinity else 2)


def _to_float(values: Array, to: DType) -> Array:
    if to is FLOAT64:
        return values.astype(np.float64)
    if values.dtype == object:
        values = np.array([_sticky_float(number) for number in values.flat]).reshape(values.shape)
    elif values.dtype.kind in "iu" and values.itemsize == 8:
        values = _sticky_float64(values)
    if to is FLOAT32:
        return values.astype(np.float32)
    if values.itemsize > 2 and values.dtype != np.float32:
        values = _odd_float32(values.astype(np.float64))
    return values.astype(np.float32).astype(to.numpy)


def _sticky_float(number: int) -> float:
    """One of Python's integers, folded as `_sticky_float64` does."""
    dropped = max(abs(number).bit_length() - 53, 0)
    return float((number >> dropped | bool(number % (1 << dropped))) << dropped)


def _sticky_float64(integers: Array) -> Array:
    """Wide integers as float64, with dropped bits folded into the last one kept, so a second rounding is exact."""
    negative = integers < 0
    magnitude = np.where(negative, -integers, integers).astype(np.uint64)
    low = np.uint64(0xFFF)
    folded = (magnitude & ~low) | np.where(magnitude & low, np.uint64(0x800), np.uint64(0))
    result = np.where(magnitude >> np.uint64(53), folded, magnitude).astype(np.float64)
    return np.where(negative, -result, result)


def _odd_float32(values: Array) -> Array:
    """Rounded to odd, which makes a second rounding to a narrower float equal to rounding once."""
    nearest = values.astype(np.float32)
    inexact = (nearest != values) & (values == values)
    towards_zero = bits_of(nearest) - (inexact & (np.abs(nearest) > np.abs(values)))
    return np.asarray(towards_zero | inexact).view(np.float32)
