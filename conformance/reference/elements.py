"""What every primitive builds on: operands brought to one dtype, comparison and selection.

A 0-d array is a literal, and takes the dtype of what it meets.
"""

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from conformance import limits
from conformance.model import exact
from conformance.model.dtypes import BOOL, BY_NAME, Array, bits_of, dtype_of
from conformance.names import SIGNED

_INTEGER_DTYPES = [BY_NAME[name] for name in (*SIGNED, "uint64")]


class ExpressionError(Exception):
    """An expression that makes no sense for the dtype at hand."""


@lru_cache(maxsize=1024)
def integer_literal(number: int) -> Array:
    return np.array(number, integer_dtype(number, number))


def integer_dtype(lowest: int, highest: int) -> np.dtype[Any]:
    """The narrowest that holds a range. Past 64 bits, that is an array of Python's own integers."""
    for dtype in _INTEGER_DTYPES:
        if dtype.lowest <= lowest and highest <= dtype.highest:
            return dtype.numpy
    if max(-lowest, highest).bit_length() > limits.INTEGER_BITS:
        raise ExpressionError(f"an integer grows past the limit of {limits.INTEGER_BITS} bits")
    return np.dtype(object)


def integer_range(values: Array) -> tuple[int, int]:
    """Bounds on integers: their dtype's where that is narrow, and else their own."""
    if values.ndim and values.itemsize < 4:
        return int(dtype_of(values).lowest), int(dtype_of(values).highest)
    return (int(values.min()), int(values.max())) if values.size else (0, 0)


def alike(first: Array, second: Array) -> tuple[Array, Array]:
    """Both in one dtype, with no change of value unless one is a float."""
    if first.dtype == second.dtype:
        return first, second
    floats = [each for each in (first, second) if exact.is_float(each)]
    if tensors := [each for each in floats if each.ndim]:
        dtype = dtype_of(max(tensors, key=lambda each: each.itemsize))
        return exact.convert(first, dtype), exact.convert(second, dtype)
    if floats and first.ndim + second.ndim == 0:
        return first.astype(np.float64), second.astype(np.float64)
    first, second = _whole(first), _whole(second)
    for tensor, literal in ((first, second), (second, first)):
        if tensor.ndim and not literal.ndim and tensor.dtype.kind in "iu":
            dtype = dtype_of(tensor)
            if dtype.lowest <= int(literal) <= dtype.highest:
                return first.astype(dtype.numpy, copy=False), second.astype(dtype.numpy, copy=False)
    bounds = (*integer_range(first), *integer_range(second))
    common = integer_dtype(min(bounds), max(bounds))
    return first.astype(common), second.astype(common)


def _whole(values: Array) -> Array:
    if not exact.is_float(values):
        return values
    if not float(values).is_integer():
        raise ExpressionError(f"{values} cannot be mixed with integers; limit the rule to `dtypes: floating`")
    return integer_literal(int(values))


def truth(values: Array) -> Array:
    return exact.convert(values, BOOL)


def where(condition: Array, chosen: Array, other: Array) -> Array:
    chosen, other = alike(chosen, other)
    if chosen.dtype == object:
        return np.where(condition, chosen, other)
    # Masking is several times quicker than np.where, which branches on every element.
    base = bits_of(other)
    blend = np.asarray((bits_of(chosen) ^ base) * condition.view(np.uint8))
    blend ^= base
    return blend.view(chosen.dtype)


def comparison(compare: Callable[[Any, Any], Any]) -> Callable[[Array, Array], Array]:
    def primitive(first: Array, second: Array) -> Array:
        # NumPy compares integers of any two dtypes exactly.
        if (first.ndim and exact.is_float(first)) or (second.ndim and exact.is_float(second)):
            first, second = alike(first, second)
        return np.asarray(compare(exact.widened(first), exact.widened(second)), bool)

    return primitive


less, greater = comparison(operator.lt), comparison(operator.gt)
