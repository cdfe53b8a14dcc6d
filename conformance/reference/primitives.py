"""The functions and operators of the expression language that depend on their arguments alone."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT32, FLOAT64, INT64, Array, bits_of
from conformance.reference import arithmetic
from conformance.reference.elements import ExpressionError, alike, comparison, greater, less, truth, where
from conformance.reference.product import integer_product

Unary = Callable[[Array], Array]


def _rounding(operation: Callable[[Any], Any]) -> Unary:
    return lambda values: arithmetic.rounded(operation, values) if exact.is_float(values) else values


def _of_floats(name: str, operation: Unary) -> Unary:
    def primitive(values: Array) -> Array:
        if values.ndim and not exact.is_float(values):
            raise ExpressionError(f"{name}() takes floats")
        return operation(values if values.ndim else values.astype(np.float64))

    return primitive


def _extreme(beats: Callable[[Array, Array], Array]) -> Unary:
    """The winner along the last axis, by rounds of pairs. NaN loses to any number; an empty axis gives zero."""

    def primitive(values: Array) -> Array:
        if not values.shape[-1]:
            return np.zeros((*values.shape[:-1], 1), values.dtype)
        while (length := values.shape[-1]) > 1:
            left, right = values[..., : (length + 1) // 2], values[..., length // 2 :]
            wins = beats(right, left)
            values = where(wins | exact.is_nan(left) if exact.is_float(left) else wins, right, left)
        return values

    return primitive


def _choice(beats: Callable[[Array, Array], Array], of_zeros: Callable[[Any, Any], Any]) -> Callable[..., Array]:
    """As in IEEE 754: NaN wins, and -0.0 is below 0.0."""

    def primitive(first: Array, second: Array) -> Array:
        first, second = alike(first, second)
        wins = beats(first, second)
        if exact.is_float(first):
            is_tie = exact.widened(first) == exact.widened(second)
            wins = wins | exact.is_nan(first) | is_tie & of_zeros(exact.sign_bit(first), exact.sign_bit(second))
        return where(np.asarray(wins), first, second)

    return primitive


def _with_nan_winning(extreme: Unary) -> Unary:
    def primitive(values: Array) -> Array:
        best = extreme(values)
        has_nan = exact.is_nan(values).any(axis=-1, keepdims=True)
        return where(np.asarray(has_nan), np.array(np.nan), best) if exact.is_float(values) else best

    return primitive


def _last(condition: Array) -> Array:
    """The index of the last true element along the last axis, or -1."""
    length = condition.shape[-1]
    places = np.arange(1, length + 1, dtype=np.min_scalar_type(length))
    return np.asarray((truth(condition) * places).max(axis=-1, keepdims=True, initial=0).astype(np.int64) - 1)


def _first(condition: Array) -> Array:
    """The index of the first true element along the last axis, or the axis's length."""
    return np.asarray(condition.shape[-1] - 1 - _last(condition[..., ::-1]))


def _order(is_descending: bool) -> Unary:
    """Stable, and in IEEE 754's total order: -0.0 is below 0.0, and a NaN is beyond the infinity of its sign."""

    def primitive(values: Array) -> Array:
        keys = values if values.dtype in (object, bool) else exact.ordinal(values)
        keys = ~keys if is_descending else keys
        if keys.dtype != np.uint32:
            return np.argsort(keys, axis=-1, kind="stable")
        # With its place below each key no two are equal, so the vectorised sort, which is not stable, will do.
        placed = np.sort(keys.astype(np.uint64) << 32 | np.arange(keys.shape[-1], dtype=np.uint64), axis=-1)
        return (placed & 0xFFFF_FFFF).view(np.int64)

    return primitive


def _are_distinct(values: Array) -> Array:
    if exact.is_float(values):
        values = bits_of(where(exact.is_nan(values), np.array(np.nan), values))
    ordered = np.sort(values, axis=-1)
    return np.asarray((ordered[..., :-1] != ordered[..., 1:]).all(axis=-1, keepdims=True))


def _whole(values: Array) -> Array:
    return exact.convert(arithmetic.rounded(np.floor, values), INT64) if exact.is_float(values) else values


PRIMITIVES: dict[str, Callable[..., Array]] = {
    **arithmetic.BINARY,
    "<": less,
    ">": greater,
    "<=": comparison(operator.le),
    ">=": comparison(operator.ge),
    "==": comparison(operator.eq),
    "!=": comparison(operator.ne),
    "not": lambda values: np.asarray(~truth(values)),
    "~": arithmetic.invert,
    "negative": arithmetic.negative,
    "min": _choice(less, operator.gt),
    "max": _choice(greater, operator.lt),
    "abs": arithmetic.absolute,
    "sqrt": _of_floats("sqrt", _rounding(np.sqrt)),
    "floor": _rounding(np.floor),
    "ceil": _rounding(np.ceil),
    "whole": _whole,
    "trunc": _rounding(np.trunc),
    "round_even": _rounding(np.rint),
    "next_up": _of_floats("next_up", lambda values: exact.neighbour(values, True)),
    "next_down": _of_floats("next_down", lambda values: exact.neighbour(values, False)),
    "widen": _of_floats("widen", lambda values: exact.convert(values, FLOAT32 if values.itemsize <= 2 else FLOAT64)),
    "to_float32": lambda values: exact.convert(values, FLOAT32),
    "isnan": exact.is_nan,
    "issignalling": exact.is_signalling,
    "isinf": exact.is_infinite,
    "isfinite": exact.is_finite,
    "signbit": exact.sign_bit,
}

# Each takes its argument spread along the whole of the last axis. All but the orders leave that with a length of one.
REDUCERS: dict[str, Unary] = {
    "least": _extreme(less),
    "greatest": _extreme(greater),
    "min": _with_nan_winning(_extreme(less)),
    "max": _with_nan_winning(_extreme(greater)),
    "any": lambda values: np.asarray(truth(values).any(axis=-1, keepdims=True)),
    "all": lambda values: np.asarray(truth(values).all(axis=-1, keepdims=True)),
    "product": integer_product,
    "first": _first,
    "last": _last,
    "how_many": lambda values: np.count_nonzero(truth(values), axis=-1, keepdims=True),
    "distinct": _are_distinct,
    "ascending": _order(is_descending=False),
    "descending": _order(is_descending=True),
    "count": lambda values: np.full((1,) * values.ndim, values.shape[-1]),
}
