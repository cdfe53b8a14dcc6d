"""What a transcendental function truly gives over bounds on its arguments. No kernel's error is in it yet."""

import functools
import itertools
import math
from collections.abc import Callable

import numpy as np

from conformance.model.dtypes import Array
from conformance.reference.bounds import Bounds, hull, point, within_domain
from conformance.reference.functions import true_value
from conformance.reference.selection import SELECTING

_DOMAINS = {
    **dict.fromkeys(("log", "log2"), (0, math.inf)),
    **dict.fromkeys(("asin", "acos", "atanh"), (-1, 1)),
    "log1p": (-1, math.inf),
    "acosh": (1, math.inf),
}
_UNDER_HALF_A_TURN = 3
_magnitude = SELECTING["abs"]


def enclosure(function: str, *arguments: Bounds) -> Bounds:
    if all(each.is_point for each in arguments):
        return point(true_value(function, *(each.value for each in arguments)))
    if function in ("cosh", "hypot"):
        arguments = tuple(map(_magnitude, arguments))
    return _SHAPES.get(function, _monotone)(function, *arguments)


def _monotone(function: str, *arguments: Bounds) -> Bounds:
    """In each argument, so that its extremes lie at the corners."""
    least, most = _DOMAINS.get(function, (-math.inf, math.inf))
    ends = [[each.value] if each.is_point else within_domain(each, least, most) for each in arguments]
    corners = [true_value(function, *corner) for corner in itertools.product(*ends)]
    is_outside = (each.nan | (each.low < least) | (each.high > most) for each in arguments)
    nan = functools.reduce(np.logical_or, [*is_outside, *(each != each for each in corners)])
    return Bounds(true_value(function, *(each.value for each in arguments)), *hull(*corners), nan)


def _wave(function: str, given: Bounds) -> Bounds:
    slope, sign = ("cos", 1) if function == "sin" else ("sin", -1)
    found, is_wide = _monotone(function, given), given.high - given.low > _UNDER_HALF_A_TURN
    first, last = (sign * true_value(slope, each) for each in (given.low, given.high))
    return _widened(found, is_wide | (first < 0) & (last > 0), is_wide | (first > 0) & (last < 0), 1)


def _tangent(function: str, given: Bounds) -> Bounds:
    first, last = (true_value(function, each) for each in (given.low, given.high))
    has_pole = (given.high - given.low > _UNDER_HALF_A_TURN) | (first > last)
    return _widened(_monotone(function, given), has_pole, has_pole, math.inf)


def _angle(function: str, rise: Bounds, run: Bounds) -> Bounds:
    """It jumps where the rise changes sign on the negative side."""
    has_jump = rise.has_zero & (not rise.is_point) & (run.low <= 0)
    return _widened(_monotone(function, rise, run), has_jump, has_jump, np.acos(rise.value.dtype.type(-1)))


def _power(function: str, base: Bounds, exponent: Bounds) -> Bounds:
    """For a negative base, the exponent's own value says whether the power is positive, negative or NaN."""
    size = _monotone(function, point(np.abs(base.value)) if base.is_point else _magnitude(base), exponent)
    signs = [
        true_value(function, np.where(np.isfinite(end) & (end != 0), np.copysign(1, end), end), exponent.value)
        for end in (base.low, base.high)
    ]
    signs = [np.where(each == each, np.copysign(1, each), each) for each in signs]
    low, high = hull(*(sign * end for sign in signs for end in (size.low, size.high)))
    return Bounds(true_value(function, base.value, exponent.value), low, high, size.nan | np.isnan(signs[0]))


def _widened(given: Bounds, falls: Array, rises: Array, most: float) -> Bounds:
    return Bounds(given.value, np.where(falls, -most, given.low), np.where(rises, most, given.high), given.nan)


_SHAPES: dict[str, Callable[..., Bounds]] = {
    "sin": _wave,
    "cos": _wave,
    "tan": _tangent,
    "atan2": _angle,
    "pow": _power,
}
