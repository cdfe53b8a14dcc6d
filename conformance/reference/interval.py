"""What is allowed: for each element, a closed interval and perhaps NaN. An exact op's are single points."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT64, Array, dtype_of
from conformance.model.literal import format_values
from conformance.reference.elements import where

# Up to this width, an interval that holds zero still rejects a plainly wrong value. It is that of a stated floor.
_WIDEST_FLOOR = 1 / 16


class Gauge(NamedTuple):
    """What the error of an op that states its accuracy is measured by."""

    true: Array  # unrounded; NaN where a rule gives the value
    is_floored: Array  # the limit there is an absolute one


@dataclass(slots=True)
class Interval:
    """The arrays broadcast together. Where no number is allowed, both ends are NaN. -0.0 lies below 0.0."""

    value: Array  # what the definition gives, which errors are measured from
    low: Array
    high: Array
    nan: Array | None = None  # where NaN is allowed; None for points, which allow it by being it
    gauge: Gauge | None = None

    @classmethod
    def point(cls, values: Array) -> Interval:
        return cls(values, values, values)

    @property
    def is_point(self) -> bool:
        return self.nan is None

    @property
    def is_single(self) -> bool:
        """Whether it allows each element just one value, as a point does."""
        is_nan = exact.is_nan(self.low)
        return self.nan is None or bool(np.all(exact.same_value(self.low, self.high) & (self.nan == is_nan)))

    @property
    def allows_nan(self) -> Array:
        return exact.is_nan(self.value) if self.nan is None else self.nan

    def mapped(self, change: Callable[[Array], Array]) -> Interval:
        """With its elements picked or moved."""
        if self.nan is None:
            return Interval.point(change(self.value))
        parts = np.broadcast_arrays(self.value, self.low, self.high, self.nan, *self.gauge or ())
        value, low, high, nan, *gauge = map(change, parts)
        return Interval(value, low, high, nan, Gauge(*gauge) if gauge else None)

    def replaced(self, mask: Array, other: Interval) -> Interval:
        if self.is_point and other.is_point:
            return Interval.point(where(mask, other.value, self.value))
        ends = (where(mask, *pair) for pair in ((other.low, self.low), (other.high, self.high)))
        nan = np.where(mask, other.allows_nan, self.allows_nan)
        gauge = self.gauge and self.gauge._replace(true=np.where(mask, np.nan, self.gauge.true))
        return Interval(where(mask, other.value, self.value), next(ends), next(ends), nan, gauge)

    def holds(self, actual: Array) -> Array:
        """Any NaN is as good as another."""
        if self.nan is None:
            return exact.same_value(actual, self.value)
        place = exact.ordinal(actual)
        is_inside = (exact.ordinal(self.low) <= place) & (place <= exact.ordinal(self.high))
        return np.where(exact.is_nan(actual), self.nan, is_inside)

    def undecided(self) -> Array:
        """Where it is too wide to prove anything: it allows zero for a normal number, or NaN as well as numbers."""
        if self.nan is None:
            return np.zeros((), bool)
        if not exact.is_float(self.value):
            return self.nan  # no integer is one, so this marks the wide ones
        value, low, high = map(exact.widened, (self.value, self.low, self.high))
        is_normal = np.abs(value) >= dtype_of(self.value).smallest_normal
        is_wide = (low <= 0) & (high >= 0) & is_normal
        if self.gauge and is_wide.any():
            is_wide &= (high > _WIDEST_FLOOR) | (low < -_WIDEST_FLOOR) | ~self.gauge.is_floored
        return np.asarray(is_wide | self.nan & (low == low))

    def share_of_bound(self, actual: Array) -> Array:
        """Each error, where 1 is the most that is allowed on its side. It is no finite number where none is allowed."""
        value, low, high, got = (exact.convert(each, FLOAT64) for each in (self.value, self.low, self.high, actual))
        with np.errstate(all="ignore"):
            return np.where(got == value, 0, np.abs(got - value) / np.abs(np.where(got > value, high, low) - value))

    def __str__(self) -> str:
        """Of its first element."""
        low, high = (format_values(each.reshape(-1)[:1])[0] for each in (self.low, self.high))
        if "nan" in low:
            return "nan"
        return (low if low == high else f"{low} to {high}") + (" or nan" if self.allows_nan.flat[0] else "")
