"""Sums of products along some axes, as one matrix product, so that no array ever holds all the terms."""

import math
from collections.abc import Sequence

import numpy as np

from conformance.model.dtypes import Array
from conformance.reference.elements import integer_dtype, integer_range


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


def integer_sum(first: Array, second: Array, axes: Sequence[int]) -> Array:
    """Exact, in the quickest dtype that holds every partial sum."""
    first_floats, second_floats = first.astype(np.float64), second.astype(np.float64)
    most = contracted(np.abs(first_floats), np.abs(second_floats), axes).max(initial=0)
    if most < 2**52:
        return contracted(first_floats, second_floats, axes).astype(np.int64)
    if most < 2**62 and object not in (first.dtype, second.dtype):
        return contracted(first.astype(np.int64), second.astype(np.int64), axes)
    total = contracted(first.astype(object), second.astype(object), axes)
    return total.astype(integer_dtype(*integer_range(total)))
