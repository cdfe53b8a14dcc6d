"""Classes of values, from the plainest to the most special. A fault's conditions on values are put in these terms."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.reference.expectation import Reference

LARGEST_ORDINARY = 40


@dataclass(frozen=True)
class ValueClass:
    """`holds` is given the values, the same as float64, and the dtype whose limits count. Classes overlap."""

    name: str
    family: str  # classes of one family give one id
    phrase: str
    holds: Callable[[Array, Array, DType], Array]


def _is_subnormal(numbers: Array, dtype: DType) -> Array:
    return np.asarray((numbers != 0) & (np.abs(numbers) < dtype.smallest_normal))


def _equals(values: Array, numbers: Array, limit: float) -> Array:
    return np.asarray((numbers if exact.is_float(values) else values) == limit)


CLASSES = (
    ValueClass("negative", "negative", "a negative value", lambda _, n, __: n < 0),
    ValueClass("zero", "zero", "zero", lambda _, n, dtype: (n == 0) & (dtype.kind != "bool")),
    ValueClass("negative-zero", "zero", "-0.0", lambda _, n, __: (n == 0) & np.signbit(n)),
    ValueClass("fraction", "fraction", "a fraction", lambda _, n, __: np.abs(n - np.trunc(n)) > 0),
    ValueClass("large", "large", "a large value", lambda _, n, __: n > LARGEST_ORDINARY),
    ValueClass("large-negative", "large", "a large negative value", lambda _, n, __: n < -LARGEST_ORDINARY),
    ValueClass(
        "highest", "limit", "the largest finite value", lambda v, n, d: _equals(v, n, d.highest) & (d.kind != "bool")
    ),
    ValueClass("lowest", "limit", "the lowest finite value", lambda v, n, d: _equals(v, n, d.lowest) & (d.lowest < 0)),
    ValueClass("subnormal", "subnormal", "a subnormal", lambda _, n, dtype: _is_subnormal(n, dtype)),
    ValueClass("infinity", "infinity", "infinity", lambda _, n, __: n == np.inf),
    ValueClass("negative-infinity", "infinity", "-infinity", lambda _, n, __: n == -np.inf),
    ValueClass("nan", "nan", "NaN", lambda _, n, __: n != n),
    ValueClass("negative-nan", "nan", "a NaN with its sign bit set", lambda _, n, __: (n != n) & np.signbit(n)),
    ValueClass("payload-nan", "nan", "a NaN with a payload", lambda v, _, __: exact.has_payload(v)),
)
BY_NAME = {each.name: each for each in CLASSES}
ORDINARY = -1


def members(value_class: ValueClass, values: Array, dtype: DType) -> Array:
    with np.errstate(all="ignore"):
        return np.broadcast_to(value_class.holds(values, exact.convert(values, FLOAT64), dtype), values.shape)


def ranks(values: Array, dtype: DType) -> Array:
    """For each value, the index of its most special class, or ORDINARY."""
    numbers = exact.convert(values, FLOAT64)
    found = np.full(values.shape, ORDINARY, np.int8)
    with np.errstate(all="ignore"):
        for index, each in enumerate(CLASSES):
            np.copyto(found, index, where=each.holds(values, numbers, dtype))
    return found


def plainest_first(values: Array, dtype: DType) -> Array:
    """The order in which shrinking tries values: by class, then the nearest to 1 in magnitude."""
    with np.errstate(all="ignore"):
        distance = np.nan_to_num(np.abs(np.log2(np.abs(exact.convert(values, FLOAT64)))))
    return np.lexsort((np.asarray(exact.sign_bit(values), bool), distance, ranks(values, dtype)))


def value_dtype(reference: Reference, case: Case, position: int) -> DType:
    """The dtype whose limits tell what is special in an operand."""
    given = case.operands[position]
    return (
        reference.cell(case)
        if given.form == "scalar" and given.dtype.kind == reference.cell(case).kind
        else given.dtype
    )


def are_close(first: Array, second: Array) -> Array:
    with np.errstate(all="ignore"):
        is_near = np.isfinite(first) & (np.abs(first - second) <= np.maximum(np.abs(first), 0.1) / 64)
        return np.asarray(is_near | (first == second))
