"""Interval arithmetic: bounds on what any kernel can compute that works in a given precision, or in a finer one."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT32, FLOAT64, Array, DType
from conformance.reference.interval import Interval

# An input of a step may be off by this many roundings, so that another sound formula for the same function passes.
_INPUT_ROUNDINGS = 2


@dataclass(slots=True)
class Bounds:
    """An `Interval` in the making, in a wider dtype than the kernel's. Truth values are 0 and 1."""

    value: Array
    low: Array
    high: Array
    nan: Array
    terms: int = 0  # if it is a sum: of how many
    is_exact: Array | None = None  # if it is a sum: where every order of adding gives `value`

    def mapped(self, change: Callable[[Array], Array]) -> Bounds:
        value, low, high, nan = map(change, np.broadcast_arrays(self.value, self.low, self.high, self.nan))
        return Bounds(value, low, high, nan)

    @property
    def is_point(self) -> bool:
        return self.low is self.value and self.high is self.value

    @property
    def has_zero(self) -> Array:
        return np.asarray((self.low <= 0) & (self.high >= 0))

    @property
    def has_infinity(self) -> Array:
        return np.asarray((self.low == -np.inf) | (self.high == np.inf))

    def rounded_to(self, dtype: DType) -> Interval:
        low, high = self.low, self.high
        if self.is_exact is not None:
            low, high = (np.where(self.is_exact, self.value, each) for each in (low, high))
        value, low, high = (_narrowed(np.asarray(each, np.float64), dtype) for each in (self.value, low, high))
        zeros = exact.convert(np.array([-0.0, 0.0]), dtype)
        low, high = (np.where(exact.widened(end) == 0, zero, end) for end, zero in zip((low, high), zeros, strict=True))
        return Interval(value, low, high, np.asarray(self.nan))


@dataclass(frozen=True)
class Precision:
    """The coarsest in which a kernel may work."""

    dtype: DType
    flushes_below: float = 0.0  # smaller magnitudes may be taken for zero
    is_ideal: bool = False  # it is that of the carrier, for bounds on a true value
    has_wide_sums: bool = False  # a 16-bit dtype's sums are kept in float32
    has_wide_range: bool = False  # its steps overflow no sooner than float32's
    factor_bits: int = 0  # the factors of a sum of products may be cut to so many

    @functools.cached_property
    def of_accumulator(self) -> Precision:
        return Precision(FLOAT32) if self.has_wide_sums else self

    @functools.cached_property
    def highest(self) -> float:
        return np.inf if self.is_ideal else (FLOAT32 if self.has_wide_range else self.dtype).highest

    @functools.cached_property
    def carrier(self) -> np.dtype[Any]:
        return np.dtype(np.longdouble if self.dtype is FLOAT64 else np.float64)

    @functools.cached_property
    def rounding(self) -> Any:
        """The relative error of one operation, with that of the carrier itself."""
        return self.carrier.type(0 if self.is_ideal else 2.0**-self.dtype.precision) + 2 * np.finfo(self.carrier).eps

    @functools.cached_property
    def least(self) -> float:
        return 0.0 if self.is_ideal else self.dtype.smallest_normal * 2.0 ** (1 - self.dtype.precision)

    def growth(self, terms: Any) -> Any:
        """The error of a sum, over that of its terms' magnitudes. Jeannerod and Rump (2013) prove it for any order."""
        return terms * float(self.of_accumulator.rounding)

    def carried(self, values: Array) -> Array:
        """The product makes a signalling NaN quiet. C's functions treat those apart."""
        return np.asarray(exact.convert(values, FLOAT64) * self.carrier.type(1))

    def read(self, given: Array | Bounds, is_input: bool = False) -> Bounds:
        """As an operation may see it. `is_input`: an exact value is widened, as that of a composite's step is."""
        if not isinstance(given, Bounds):
            value = self.carried(given)
            given = point(value)
            if is_input and not self.is_ideal:
                slack = np.copysign(_INPUT_ROUNDINGS * self.rounding, value)
                given = Bounds(value, value * (1 - slack), value * (1 + slack), given.nan)
        low, high = given.low, given.high
        if self.flushes_below and (tiny := (low > 0) & (low < self.flushes_below)).any():
            low = np.where(tiny, 0, low)
        if self.flushes_below and (tiny := (high < 0) & (high > -self.flushes_below)).any():
            high = np.where(tiny, 0, high)
        return Bounds(given.value, low, high, given.nan, given.terms)

    def rounded(self, value: Array, low: Array, high: Array, nan: Array) -> Bounds:
        """Rounding keeps a number's sign."""
        less, more = 1 - self.rounding, 1 + self.rounding
        lower, higher = np.fmin(low * less, low * more), np.fmax(high * less, high * more)
        lower, higher = np.asarray(lower - self.least), np.asarray(-(-self.least - higher))
        np.copyto(lower, 0, where=(low >= 0) & (lower < 0))
        np.copyto(higher, -0.0, where=(high <= 0) & (higher > 0))
        return self.overflowed(value, lower, higher, nan)

    def overflowed(self, value: Array, low: Array, high: Array, nan: Array) -> Bounds:
        falls, rises = low < -self.highest, high > self.highest
        low = np.where(falls, -np.inf, low) if falls.any() else np.asarray(low)
        return Bounds(value, low, np.where(rises, np.inf, high) if rises.any() else np.asarray(high), nan)


def _narrowed(values: Array, dtype: DType) -> Array:
    """NumPy is very slow to round a number to a subnormal float16, so that is done beforehand."""
    if dtype.numpy == np.float16 and (is_tiny := np.abs(values) < dtype.smallest_normal).any():
        values = np.where(is_tiny, np.rint(values * 2.0**24) * 2.0**-24, values)
    return exact.convert(values, dtype)


def point(values: Array) -> Bounds:
    return Bounds(values, values, values, np.asarray(values != values))


def within_domain(given: Bounds, least: float, most: float = np.inf) -> tuple[Array, Array]:
    """The ends of the part that lies there. They are NaN if none does."""
    if (least, most) == (-np.inf, np.inf):
        return given.low, given.high
    is_outside = (given.high < least) | (given.low > most)
    low, high = np.where(given.low < least, least, given.low), np.where(given.high > most, most, given.high)
    return np.where(is_outside, np.nan, low), np.where(is_outside, np.nan, high)


def hull(*ends: Array) -> tuple[Array, Array]:
    """Of those that are numbers."""
    return functools.reduce(np.fmin, ends), functools.reduce(np.fmax, ends)


def _add(precision: Precision, first: Bounds, second: Bounds) -> Bounds:
    low, high = hull(first.low + second.low, first.high + second.high)
    nan = first.nan | second.nan
    for one, other in ((first, second), (second, first)):
        nan = nan | (one.high == np.inf) & (other.low == -np.inf)
        if one.terms:  # a kernel may start its sum from the other, which is then rounded again and again
            slack = precision.growth(one.terms) * np.fmax(np.abs(other.low), np.abs(other.high))
            slack = np.where(other.has_infinity, 0, slack)
            low, high = low - slack, high + slack
    return precision.rounded(first.value + second.value, low, high, nan)


def negated(given: Bounds) -> Bounds:
    return Bounds(-given.value, -given.high, -given.low, given.nan, given.terms)


def near(given: Bounds, radius: Bounds) -> Bounds:
    """A radius that may be no finite number allows anything."""
    is_open = radius.nan | radius.has_infinity
    low, high = np.where(is_open, -np.inf, given.low - radius.high), np.where(is_open, np.inf, given.high + radius.high)
    return Bounds(given.value, low, high, given.nan | is_open)


def _multiply(precision: Precision, first: Bounds, second: Bounds) -> Bounds:
    ends = hull(*(one * other for one in (first.low, first.high) for other in (second.low, second.high)))
    nan = first.nan | second.nan
    for one, other in ((first, second), (second, first)):
        if (is_endless := other.has_infinity).any():
            meets = one.has_zero & is_endless
            # Zero times each end may be NaN, though zero times all that lies between them is zero.
            zero = np.where(meets & (other.low != other.high), 0, np.nan)
            nan, ends = nan | meets, hull(*ends, zero)
    return precision.rounded(first.value * second.value, *ends, nan)


def _divide(precision: Precision, first: Bounds, second: Bounds) -> Bounds:
    low, high = hull(*(one / other for one in (first.low, first.high) for other in (second.low, second.high)))
    is_unbounded = second.has_zero & (low == low)
    low, high = np.where(is_unbounded, -np.inf, low), np.where(is_unbounded, np.inf, high)
    nan = first.nan | second.nan | first.has_zero & second.has_zero | first.has_infinity & second.has_infinity
    return precision.rounded(first.value / second.value, low, high, nan)


def _square_root(precision: Precision, given: Bounds) -> Bounds:
    low, high = within_domain(given, 0)
    return precision.rounded(np.sqrt(given.value), np.sqrt(low), np.sqrt(high), given.nan | (given.low < 0))


# These round their results.
ARITHMETIC: dict[str, Callable[..., Bounds]] = {
    "+": _add,
    "-": lambda precision, first, second: _add(precision, first, negated(second)),
    "*": _multiply,
    "/": _divide,
    "sqrt": _square_root,
}
