"""Bounds on a sum of products of floats that hold for any order of adding, fused or not.

The error is at most ((1 + u)^n - 1) times the sum of the terms' magnitudes. That goes blind on long sums. But where the
terms are multiples of one unit, and their magnitudes add up to less than 2^p units, every order gives the same bits.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from conformance.model.dtypes import Array
from conformance.reference.bounds import Bounds, Precision
from conformance.reference.contraction import contracted

_OWN_ROUNDING = 2.0**-53  # of the sums that are done here


class _Factor:
    """In float64, with zero for each element that has no finite bounds."""

    def __init__(self, given: Bounds) -> None:
        self.given, self.is_point = given, given.is_point
        value, low, high = (np.asarray(each, np.float64) for each in (given.value, given.low, given.high))
        self.is_finite = np.isfinite(value)
        if not self.is_point:
            self.is_finite = self.is_finite & np.isfinite(low) & np.isfinite(high) & ~given.nan
        self.is_plain = bool(self.is_finite.all())
        self.value = value if self.is_plain else np.where(self.is_finite, value, 0)
        self.magnitude = np.abs(self.value)
        self.radius = None
        if not self.is_point:
            radius = np.fmax(given.value - given.low, given.high - given.value)
            self.radius = np.where(self.is_finite, np.asarray(radius, np.float64), 0)
        self.reach = self.magnitude if self.radius is None else self.magnitude + self.radius

    def unit(self, axes: tuple[int, ...]) -> Array:
        """The greatest power of two that divides each value along the axes."""
        fraction, exponent = np.frexp(self.magnitude)
        whole = (fraction * 2.0**53).astype(np.int64)
        units = np.ldexp((whole & -whole).astype(np.float64), exponent - 53)
        return np.asarray(units.min(axis=axes, keepdims=True, initial=np.inf, where=whole != 0))


def float_sum(precision: Precision, factors: Sequence[Bounds], summed: Sequence[int]) -> Bounds:
    """Of two factors that have the summed axes at full length."""
    axes = tuple(summed)
    first, second = map(_Factor, factors)
    contract = partial(contracted, axes=axes)
    total, reach = contract(first.value, second.value), contract(first.reach, second.reach)
    # Adding a zero rounds nothing.
    count = np.fmin(*(np.count_nonzero(each.reach, axis=axes, keepdims=True) for each in (first, second)))
    growth = precision.growth(count) + (count + 2) * _OWN_ROUNDING
    least = max(precision.least, precision.flushes_below)
    radius = np.where(reach == 0, 0, growth * reach) + 2 * count * least
    if first.radius is not None:
        radius = radius + contract(first.radius, second.reach)
    if second.radius is not None:
        radius = radius + contract(first.magnitude, second.radius)
    # The terms of one sign may overflow before any of the other is added.
    may_rise, may_fall = (~(reach / 2 + sign * total / 2 + radius <= precision.dtype.highest) for sign in (1, -1))
    low, high = np.where(may_fall, -np.inf, total - radius), np.where(may_rise, np.inf, total + radius)
    signs = [(each.given.low >= 0).all(axis=axes, keepdims=True) for each in (first, second)]
    low = np.where(signs[0] & signs[1] & (low < 0), 0, low)
    bounds = Bounds(total, low, high, may_rise & may_fall, int(count.max(initial=0)))
    if first.is_point and second.is_point:
        unit = first.unit(axes) * second.unit(axes)
        bounds.is_exact = (reach < unit * 2.0**precision.dtype.precision) & (unit >= least) & ~(may_rise | may_fall)
    return bounds if first.is_plain and second.is_plain else _with_infinities(bounds, first, second, axes)


def _with_infinities(finite: Bounds, first: _Factor, second: _Factor, axes: tuple[int, ...]) -> Bounds:
    """The terms that are no finite numbers are counted, since a BLAS need not get them right."""

    def count(one: Array, other: Array) -> Array:
        return contracted(np.asarray(one, np.float64), np.asarray(other, np.float64), axes)

    is_nan = is_unknown = rises = falls = np.zeros((), bool)
    for own, other in ((first, second.given), (second, first.given)):
        if own.is_plain:
            continue
        given = own.given
        is_infinite, only_nan = np.isinf(given.low) & (given.low == given.high) & ~given.nan, given.low != given.low
        is_nan = is_nan | only_nan.any(axis=axes, keepdims=True)
        is_unknown = is_unknown | ~(own.is_finite | is_infinite | only_nan).all(axis=axes, keepdims=True)
        if is_infinite.any():
            sign = (other.low > 0).astype(np.int8) - (other.high < 0)
            terms, balance = count(is_infinite, sign != 0), count(np.where(given.low > 0, 1, -1) * is_infinite, sign)
            rises, falls = rises | (terms + balance > 0), falls | (terms - balance > 0)
            is_zero = (other.low == 0) & (other.high == 0)
            is_nan = is_nan | (count(is_infinite, is_zero) > 0)
            if (is_unsure := other.has_zero & ~is_zero).any():
                is_unknown = is_unknown | (count(is_infinite, is_unsure) > 0)
    is_nan = is_nan | rises & falls
    is_special = is_nan | rises | falls
    special = np.where(is_nan, np.nan, np.where(rises, np.inf, -np.inf))
    value, low, high = (np.where(is_special, special, each) for each in (finite.value, finite.low, finite.high))
    is_unknown = is_unknown & ~is_nan
    nan = is_nan | is_unknown | finite.nan | rises & (finite.low == -np.inf) | falls & (finite.high == np.inf)
    is_exact = None if finite.is_exact is None else finite.is_exact & ~is_unknown
    low, high = np.where(is_unknown, -np.inf, low), np.where(is_unknown, np.inf, high)
    return Bounds(value, low, high, nan, finite.terms, is_exact)
