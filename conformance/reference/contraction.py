"""Sums of products along some axes, as one matrix product, so that no array ever holds all the terms."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from conformance.model.dtypes import Array
from conformance.reference.elements import integer_dtype, integer_range
from conformance.spec.expression import Expression

# The most terms that a call may have, times the square of a limb, is below 2^53.
_LIMB_BITS, _LIMBS = 14, 5


@dataclass(frozen=True)
class Terms:
    """Those of one sum."""

    axes: tuple[int, ...]
    factors: tuple[Expression, ...]  # of each term: one or two
    is_running: bool = False  # each place along the axis gets the sum so far

    def added(self, first: Array, second: Array) -> Array:
        if self.is_running:
            return np.asarray(np.cumsum(first * second, self.axes[0]))
        return contracted(first, second, self.axes)

    def counted(self, mask: Array) -> Array:
        return np.asarray(np.cumsum(mask, self.axes[0]) if self.is_running else mask.sum(self.axes, keepdims=True))


def contracted(first: Array, second: Array, axes: Sequence[int]) -> Array:
    """Both have the summed axes, counted from the end, at full length. The result keeps those with a length of one."""
    rank = max(first.ndim, second.ndim)
    first, second = (each.reshape((1,) * (rank - each.ndim) + each.shape) for each in (first, second))
    summed = [axis % rank for axis in axes]
    others = [axis for axis in range(rank) if axis not in summed]
    shared = [axis for axis in others if first.shape[axis] == second.shape[axis]]
    rows = [axis for axis in others if axis not in shared and second.shape[axis] == 1]
    columns = [axis for axis in others if axis not in shared and axis not in rows]

    def matrices(values: Array, own: list[int], absent: list[int]) -> Array:
        sizes = [math.prod(values.shape[axis] for axis in group) for group in (shared, own, summed)]
        return values.transpose(*shared, *own, *absent, *summed).reshape(sizes)

    product = matrices(first, rows, columns) @ matrices(second, columns, rows).swapaxes(1, 2)
    shape = [*(first.shape[axis] for axis in shared + rows), *(second.shape[axis] for axis in columns)]
    return np.asarray(
        product.reshape(*shape, *(1,) * len(summed)).transpose(np.argsort(shared + rows + columns + summed))
    )


def integer_sum(first: Array, second: Array, terms: Terms) -> Array:
    """Exact, in the quickest dtype that holds every partial sum."""
    first_floats, second_floats = first.astype(np.float64), second.astype(np.float64)
    most = terms.added(np.abs(first_floats), np.abs(second_floats)).max(initial=0)
    if most < 2**52:
        return terms.added(first_floats, second_floats).astype(np.int64)
    if most < 2**62 and object not in (first.dtype, second.dtype):
        return terms.added(first.astype(np.int64), second.astype(np.int64))
    if len(terms.factors) == 1 or terms.is_running or object in (first.dtype, second.dtype):
        total = terms.added(first.astype(object), second.astype(object))
    else:
        total = _by_limbs(first, second, terms)
    return total.astype(integer_dtype(*integer_range(total)))


def _by_limbs(first: Array, second: Array, terms: Terms) -> Array:
    """Sums of products of short parts are exact in float64, so Python's integers meet only the results."""

    def limbs(values: Array) -> list[Array]:
        values = values.astype(np.uint64 if values.dtype.kind == "u" else np.int64)
        low = [values >> _LIMB_BITS * at & (1 << _LIMB_BITS) - 1 for at in range(_LIMBS - 1)]
        return [each.astype(np.float64) for each in (*low, values >> _LIMB_BITS * (_LIMBS - 1))]

    columns: dict[int, Array] = {}
    for (at, one), (other_at, other) in itertools.product(enumerate(limbs(first)), enumerate(limbs(second))):
        columns[at + other_at] = columns.get(at + other_at, 0) + terms.added(one, other).astype(np.int64)
    return np.asarray(sum(each.astype(object) << _LIMB_BITS * at for at, each in columns.items()))
