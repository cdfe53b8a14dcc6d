"""The functions that round nothing, on bounds: comparisons, truth values, and choices between values."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.model.dtypes import Array
from conformance.reference.bounds import Bounds, hull, negated


def maybe(value: Array, surely: Array, possibly: Array) -> Bounds:
    value, low, high = (np.asarray(each, np.float64) for each in (value, surely, possibly))
    return Bounds(value, low, high, np.zeros((), bool))


def as_truth(given: Bounds) -> tuple[Array, Array, Array]:
    """Whether it is true by the definition, surely true, and possibly true."""
    return given.value != 0, ~given.has_zero, given.nan | (given.low != 0) | (given.high != 0)


def chosen(condition: Bounds, first: Bounds, second: Bounds) -> Bounds:
    """Where the condition may go either way, anything between the two."""
    value, surely, possibly = as_truth(condition)
    ends = [np.where(possibly, first.low, np.nan), np.where(possibly, first.high, np.nan)]
    ends += [np.where(surely, np.nan, second.low), np.where(surely, np.nan, second.high)]
    return Bounds(np.where(value, first.value, second.value), *hull(*ends), possibly & first.nan | ~surely & second.nan)


def anything(value: Array, where: Array) -> Bounds:
    """For a function that has no rule here: its value for exact arguments, and no bound for others."""
    return Bounds(value, np.where(where, -np.inf, value), np.where(where, np.inf, value), where | (value != value))


def _below(compare: Callable[[Any, Any], Any]) -> Callable[[Bounds, Bounds], Bounds]:
    def function(first: Bounds, second: Bounds) -> Bounds:
        surely = compare(first.high, second.low) & ~(first.nan | second.nan)
        return maybe(compare(first.value, second.value), surely, compare(first.low, second.high))

    return function


def _connected(connect: Callable[[Any, Any], Any]) -> Callable[[Bounds, Bounds], Bounds]:
    return lambda first, second: maybe(*map(connect, as_truth(first), as_truth(second), strict=True))


def _not(given: Bounds) -> Bounds:
    value, surely, possibly = as_truth(given)
    return maybe(~value, ~possibly, ~surely)


def _same(first: Bounds, second: Bounds) -> Bounds:
    return _both(_at_most(first, second), _at_most(second, first))


def _greater_one(first: Bounds, second: Bounds) -> Bounds:
    def greater(one: Array, other: Array) -> Array:
        return np.where((one > other) | (one != one), one, other)

    parts = ((first.value, second.value), (first.low, second.low), (first.high, second.high))
    value, low, high = (greater(*pair) for pair in parts)
    return Bounds(value, low, high, first.nan | second.nan)


def _magnitude(given: Bounds) -> Bounds:
    low, high = hull(np.abs(given.low), np.abs(given.high))
    return Bounds(np.abs(given.value), np.where(given.has_zero, 0, low), high, given.nan)


def _rising(function: Callable[[Array], Array]) -> Callable[[Bounds], Bounds]:
    return lambda given: Bounds(function(given.value), function(given.low), function(given.high), given.nan)


def _is_nan(given: Bounds) -> Bounds:
    return maybe(given.value != given.value, given.low != given.low, given.nan)


def _is_infinite(given: Bounds) -> Bounds:
    return maybe(
        np.isinf(given.value), np.isinf(given.low) & (given.low == given.high) & ~given.nan, given.has_infinity
    )


_under, _at_most, _both = _below(operator.lt), _below(operator.le), _connected(operator.and_)

SELECTING: dict[str, Callable[..., Bounds]] = {
    "<": _under,
    "<=": _at_most,
    ">": lambda first, second: _under(second, first),
    ">=": lambda first, second: _at_most(second, first),
    "==": _same,
    "!=": lambda first, second: _not(_same(first, second)),
    "and": _both,
    "or": _connected(operator.or_),
    "not": _not,
    "where": chosen,
    "isnan": _is_nan,
    "isinf": _is_infinite,
    "isfinite": lambda given: _both(_not(_is_nan(given)), _not(_is_infinite(given))),
    "signbit": lambda given: maybe(
        np.signbit(given.value), (given.high < 0) & ~given.nan, ~(given.low > 0) | given.nan
    ),
    "negative": negated,
    "abs": _magnitude,
    "max": _greater_one,
    "min": lambda first, second: negated(_greater_one(negated(first), negated(second))),
    "floor": _rising(np.floor),
    "ceil": _rising(np.ceil),
    "trunc": _rising(np.trunc),
    "round_even": _rising(np.rint),
    "widen": lambda given: given,
}
