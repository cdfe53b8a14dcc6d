"""Products of many factors: exact for integers, and for floats within bounds that hold for any order."""

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import Array
from conformance.reference.bounds import Bounds, Precision, hull
from conformance.reference.elements import ExpressionError, integer_dtype, integer_range

_EXACT_BITS = 128
_LOG_SLACK = 1e-3


def integer_product(values: Array) -> Array:
    """Along the last axis. One past 2^128 keeps its sign and its low 64 bits, which is all that a dtype can show."""
    if exact.is_float(values):
        raise ExpressionError("product() of floats is approximate, and this must be exact")
    bits = np.log2(np.abs(values.astype(np.float64))).sum(axis=-1, keepdims=True)
    words = (values % 2**64 if values.dtype == object else values).astype(np.uint64).prod(axis=-1, keepdims=True)
    if (bits < 62).all():
        return np.asarray(words.view(np.int64))
    sign = 1 - 2 * ((values < 0).sum(axis=-1, keepdims=True) % 2)
    total = words.astype(object) + np.where(bits < 0, 0, sign).astype(object) * 2**_EXACT_BITS
    rows = ((bits >= 0) & (bits < _EXACT_BITS))[..., 0]
    total[rows] = values[rows].astype(object).prod(axis=-1, keepdims=True)
    return np.asarray(total.astype(integer_dtype(*integer_range(total))))


def float_product(precision: Precision, given: Bounds, axis: int) -> Bounds:
    """The large factors may overflow before any small one is met, and the small ones may underflow."""

    def over(combine: np.ufunc, values: Array) -> Array:
        return np.asarray(combine.reduce(values, axis, keepdims=True))

    def magnitude(sizes: Array) -> tuple[Array, Array, Array]:
        """Their product, and the logarithms of the least and the greatest that a part of it can be."""
        logs = np.log2(np.asarray(sizes, np.float64))
        falls, rises = over(np.add, np.fmin(logs, 0)), over(np.add, np.fmax(logs, 0))
        is_within = np.fmax(rises, -falls) < np.finfo(precision.carrier).maxexp - 4
        return (
            np.where(is_within, over(np.multiply, sizes), np.exp2(precision.carrier.type(falls + rises))),
            falls,
            rises,
        )

    least, most = hull(np.abs(given.low), np.abs(given.high))
    least = np.where(given.has_zero, 0, least)
    sign = np.where(over(np.logical_xor, np.signbit(given.value)), -1, 1)
    value, falls, rises = magnitude(np.abs(given.value))
    low = high = value
    if not given.is_point:
        (low, falls, _), (high, _, rises) = magnitude(least), magnitude(most)
    # A power of two rounds nothing.
    is_scale = (given.low == given.high) & (np.abs(np.frexp(np.asarray(given.value, np.float64))[0]) == 0.5)
    count, adding = over(np.add, ~is_scale), precision.of_accumulator
    growth = np.expm1(count * np.log1p(float(adding.rounding)))
    floor = max(adding.dtype.smallest_normal, adding.flushes_below)
    may_vanish = falls < np.log2(floor) + _LOG_SLACK
    may_overflow = rises + np.log2(1 + growth) > np.log2(adding.highest) - _LOG_SLACK
    # An error of the least step is scaled up by what follows.
    lost = np.where(may_vanish, count * adding.least * np.exp2(rises), 0)
    is_infinite = over(np.logical_or, np.isinf(least))
    low = np.where(may_vanish & ~is_infinite, 0, low * np.exp(count * np.log1p(-float(adding.rounding))))
    is_zero = over(np.logical_or, most == 0)
    high = np.where(is_zero, 0, np.where(may_overflow, np.inf, (high + lost) * (1 + growth)))
    is_nan = over(np.logical_or, given.low != given.low) | is_zero & is_infinite
    low = np.where(over(np.logical_or, (given.low < 0) & (given.high > 0)), -high, np.nan_to_num(low, posinf=np.inf))
    ends = (np.where(is_nan, np.nan, each) for each in hull(sign * low, sign * high))
    nan = is_nan | over(np.logical_or, np.broadcast_to(given.nan, given.value.shape)) | may_vanish & may_overflow
    found = precision.rounded(np.where(is_nan, np.nan, sign * value), next(ends), next(ends), nan)
    is_point = over(np.logical_and, given.low == given.high)
    found.is_exact = is_point & (count < 2) & ~(may_vanish | may_overflow)
    return found
