"""Bounds on a sum of products of floats that hold for any order of adding, fused or not.

The error is at most n * u times the sum of the terms' magnitudes. That goes blind on long sums. But where the terms are
multiples of one unit, and their magnitudes add up to less than 2^p units, every order gives the same bits.
"""

from collections.abc import Sequence

import numpy as np

from conformance.model.dtypes import Array
from conformance.reference.bounds import Bounds, Precision
from conformance.reference.contraction import Terms

_OWN_ROUNDING = 2.0**-53  # of the sums that are done here
# How much Winograd's transforms may magnify a rounding. It is measured, for tiles of up to 6 by 6, and not derived.
_TRANSFORM_GAIN = 512


class _Factor:
    """In float64, with zero for each element that has no finite bounds."""

    def __init__(self, given: Bounds) -> None:
        self.given = given
        value = np.asarray(given.value, np.float64)
        self.is_finite = np.isfinite(value)
        if not given.is_point:
            radius = np.asarray(np.fmax(given.value - given.low, given.high - given.value), np.float64)
            self.is_finite = self.is_finite & np.isfinite(radius) & ~given.nan
        self.is_plain = bool(self.is_finite.all())
        self.value = value if self.is_plain else np.where(self.is_finite, value, 0)
        self.magnitude = np.abs(self.value)
        self.radius = None if given.is_point else radius if self.is_plain else np.where(self.is_finite, radius, 0)
        self.reach = self.magnitude if self.radius is None else self.magnitude + self.radius

    def unit(self, axes: tuple[int, ...]) -> Array:
        """The greatest power of two that divides each value along the axes."""
        fraction, exponent = np.frexp(self.magnitude)
        whole = (fraction * 2.0**53).astype(np.int64)
        units = np.ldexp((whole & -whole).astype(np.float64), exponent - 53)
        return np.asarray(units.min(axis=axes, keepdims=True, initial=np.inf, where=whole != 0))


def float_sum(precision: Precision, factors: Sequence[Array | Bounds], terms: Terms) -> Bounds:
    """Of two factors that have the summed axes at full length. The second is 1 if the terms are no products."""
    axes, adding, is_of_products = terms.axes, precision.of_accumulator, len(terms.factors) > 1
    read = [_cut(precision, each) if is_of_products else each for each in map(precision.read, factors)]
    first, second = map(_Factor, read)
    total, reach = terms.added(first.value, second.value), terms.added(first.reach, second.reach)
    # Adding a zero rounds nothing. A term that is itself a step may be folded into the sum, as in a running mean.
    is_folded = isinstance(factors[0], Bounds) and not is_of_products
    count = np.fmin(*(terms.counted((each.reach != 0) | is_folded) for each in (first, second)))
    growth = precision.growth(count) + (count + 2) * _OWN_ROUNDING
    has_narrow_products = is_of_products and precision.has_wide_sums
    if has_narrow_products:
        growth = growth + (1 + growth) * float(precision.rounding)
    coarsest = precision if is_of_products else adding
    least = max(coarsest.least, min(precision.flushes_below, coarsest.dtype.smallest_normal))
    doubt: Array = np.zeros(())
    if first.radius is not None:
        doubt = doubt + terms.added(first.radius, second.reach)
    if second.radius is not None:
        doubt = doubt + terms.added(first.magnitude, second.radius)
    radius = np.where(reach == 0, 0, growth * reach) + 2 * count * least + doubt
    # The terms of one sign may overflow before any of the other is added.
    may_rise, may_fall = (~(reach / 2 + sign * total / 2 + radius <= precision.highest) for sign in (1, -1))
    low, high = np.where(may_fall, -np.inf, total - radius), np.where(may_rise, np.inf, total + radius)
    signs = [(each.given.low >= 0).all(axis=axes, keepdims=True) for each in (first, second)]
    is_rising = signs[0] & signs[1] | (is_of_products and len(set(terms.factors)) == 1)
    # Such a sum is no less than its greatest term, and so than the mean one, however coarse the accumulator is.
    surely = np.where(total < precision.highest, total - doubt, 0)
    mean = surely / np.fmax(count, 1) * (1 - 2 * float(precision.rounding)) - least
    low = np.where(is_rising, np.fmax(low, np.fmax(mean, 0)), low)
    nan = may_rise & may_fall & ~is_rising
    bounds = precision.rounded(total, low, high, nan) if precision.has_wide_sums else Bounds(total, low, high, nan)
    bounds.terms = int(count.max(initial=0))
    if (doubt == 0).any():
        unit = first.unit(axes) * second.unit(axes)
        is_exact = (reach < unit * 2.0**adding.dtype.precision) & (unit >= least) & (doubt == 0)
        if has_narrow_products:
            most = [each.magnitude.max(axis=axes, keepdims=True, initial=0) for each in (first, second)]
            is_exact &= most[0] * most[1] < unit * 2.0**precision.dtype.precision
        bounds.is_exact = is_exact & ~(may_rise | may_fall)
    return bounds if first.is_plain and second.is_plain else _with_infinities(bounds, first, second, terms)


def transformed(precision: Precision, direct: Bounds, count: int, first: Array, second: Array) -> Bounds:
    """Winograd's method and the FFT mix a whole tile, so the error goes by the largest element of each factor."""
    reach = np.asarray(count * np.fmax(first, precision.least) * np.fmax(second, precision.least), np.float64)
    floor = _TRANSFORM_GAIN * max(precision.least, precision.flushes_below) * (count + first + second)
    radius = (_TRANSFORM_GAIN * float(precision.rounding) + precision.growth(count)) * reach + floor
    is_open = ~(_TRANSFORM_GAIN * (reach + first + second) <= precision.highest)
    low, high = np.where(is_open, -np.inf, direct.low - radius), np.where(is_open, np.inf, direct.high + radius)
    return Bounds(direct.value, low, high, direct.nan | is_open, direct.terms)


def _cut(precision: Precision, given: Bounds) -> Bounds:
    """To fewer bits, by rounding or by truncation."""
    if not precision.factor_bits:
        return given
    ends = []
    for end, outwards in ((given.low, np.floor), (given.high, np.ceil)):
        exponent = np.frexp(np.fmax(np.abs(end), precision.dtype.smallest_normal))[1]
        step = np.ldexp(1.0, exponent - precision.factor_bits)
        ends.append(outwards(end / step) * step)
    return precision.overflowed(given.value, ends[0], ends[1], given.nan)


def _with_infinities(finite: Bounds, first: _Factor, second: _Factor, terms: Terms) -> Bounds:
    """The terms that are no finite numbers are counted, since a BLAS need not get them right."""

    def count(one: Array, other: Array) -> Array:
        return terms.added(np.asarray(one, np.float64), np.asarray(other, np.float64))

    is_nan = is_unknown = rises = falls = np.zeros((), bool)
    for own, other in ((first, second.given), (second, first.given)):
        if own.is_plain:
            continue
        given = own.given
        is_infinite, only_nan = np.isinf(given.low) & (given.low == given.high) & ~given.nan, given.low != given.low
        is_nan = is_nan | (terms.counted(only_nan) > 0)
        is_unknown = is_unknown | (terms.counted(~(own.is_finite | is_infinite | only_nan)) > 0)
        if is_infinite.any():
            sign = (other.low > 0).astype(np.int8) - (other.high < 0)
            many, balance = count(is_infinite, sign != 0), count(np.where(given.low > 0, 1, -1) * is_infinite, sign)
            rises, falls = rises | (many + balance > 0), falls | (many - balance > 0)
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
