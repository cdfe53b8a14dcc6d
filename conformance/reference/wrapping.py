"""Short cuts for integer arithmetic whose result is wrapped into a dtype anyway.

The exact result of 64-bit arithmetic needs Python's own integers, which are a hundred times slower than a machine's.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import Array, DType, bits_of
from conformance.reference.arithmetic import shift_count

# The low bits of these depend on the low bits of their operands alone.
_RING: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "negative": operator.neg,
}
WRAPPING = frozenset((*_RING, "~", "<<"))


def is_machine_integer(values: Array) -> bool:
    return values.dtype.kind in "iu"


def wrapped(function: str, arguments: list[Array], to: DType) -> Array:
    """The function of machine integers, converted to an integer dtype."""
    bits = [bits_of(exact.convert(each, to)) for each in arguments]
    if function == "<<":
        count, width = shift_count(arguments[1]).astype(to.bits), 8 * to.size
        result = (bits[0] << (count & width - 1)) * (count < width)
    else:
        result = ~bits[0] if function == "~" else _RING[function](*bits)
    return np.asarray(result).view(to.numpy)


def can_estimate(function: str, to: DType) -> bool:
    return function in _RING and to.size == 8


def fits(function: str, arguments: list[Array], to: DType) -> Array:
    """Wrapping moves a result by a multiple of 2^64, which is far more than a float64 estimate of it is off by."""
    estimate = _RING[function](*(each.astype(np.float64) for each in arguments))
    return np.asarray(np.abs(estimate - wrapped(function, arguments, to)) < 2.0**63)
