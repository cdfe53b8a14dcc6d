"""The true values of the transcendental functions, in a float that is far more precise than the kernel's.

Float64 carries those for the narrower dtypes. For float64 itself they come from MPFR, but that takes microseconds for
each. So long arrays go through the C library's long double, and a minimal case never does.
"""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from conformance.model.dtypes import Array

_MOST_BY_MPFR = 16
_IS_LONG_DOUBLE_WIDER = np.finfo(np.longdouble).nmant > np.finfo(np.float64).nmant
_NODES_PER_UNIT, _LAST_NODE = 128, 28  # from there on, erfc is zero in every dtype


def true_value(function: str, *arguments: Array) -> Array:
    """The arguments have one dtype, which is the result's."""
    is_few = max(each.size for each in arguments) <= _MOST_BY_MPFR
    if arguments[0].dtype.type is np.longdouble and (is_few or not _IS_LONG_DOUBLE_WIDER):
        return by_mpfr(function, *arguments)
    return np.asarray((_OWN.get(function) or getattr(np, function))(*arguments))


def by_mpfr(function: str, *arguments: Array) -> Array:
    """In long double. The numbers cross as text, which both sides round correctly."""
    import gmpy2

    bits = np.finfo(arguments[0].dtype).nmant + 1
    compute = pow if function == "pow" else getattr(gmpy2, function)

    def one(*numbers: Any) -> Any:
        return np.longdouble(str(compute(*(gmpy2.mpfr(str(each), bits) for each in numbers))))

    columns = np.broadcast_arrays(*arguments)
    with gmpy2.context(precision=128, emin=np.finfo(np.longdouble).minexp + 2, emax=np.finfo(np.longdouble).maxexp - 1):
        values = list(map(one, *(each.flat for each in columns), strict=True))
    return np.array(values, np.longdouble).reshape(columns[0].shape)


@cache
def _error_function_tables(carrier: np.dtype[Any]) -> tuple[Array, Array, Array]:
    """At each node: erf, erfc, and the further terms of erf's Taylor series. NumPy has neither function."""
    nodes = np.arange(_LAST_NODE * _NODES_PER_UNIT + 1, dtype=np.longdouble) / _NODES_PER_UNIT
    slope = 2 * by_mpfr("exp", -nodes * nodes) / np.sqrt(np.acos(np.longdouble(-1)))
    # The derivatives of exp(-x^2) follow Hermite's recurrence.
    derivatives = [slope, -2 * nodes * slope]
    for order in range(1, 13 if carrier.type is np.longdouble else 10):
        derivatives.append(-2 * nodes * derivatives[-1] - 2 * order * derivatives[-2])
    terms = np.array([each / math.factorial(order + 1) for order, each in enumerate(derivatives)], carrier)
    erf, erfc = (by_mpfr(name, nodes).astype(carrier) for name in ("erf", "erfc"))
    terms[:, -1] = erfc[-1] = 0
    return erf, erfc, terms


def _error_function(values: Array, is_complement: bool) -> Array:
    erf, erfc, terms = _error_function_tables(values.dtype)
    magnitude = np.where(np.abs(values) > _LAST_NODE, _LAST_NODE, np.abs(values))
    node = np.rint(np.fmin(magnitude.astype(np.float64), _LAST_NODE) * _NODES_PER_UNIT)
    offset, at = magnitude - node / _NODES_PER_UNIT, node.astype(np.intp)
    rise = terms[-1].take(at) * offset
    for row in terms[-2::-1]:
        rise = (rise + row.take(at)) * offset
    if not is_complement:
        return np.asarray(np.copysign(erf.take(at) + rise, values))
    tail = erfc.take(at) - rise
    return np.asarray(np.where(values < 0, 2 - tail, tail))


_OWN: dict[str, Callable[..., Array]] = {
    "erf": partial(_error_function, is_complement=False),
    "erfc": partial(_error_function, is_complement=True),
}
