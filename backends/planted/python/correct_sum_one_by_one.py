"""The terms are added one by one, from the last, in float32."""

import numpy as np
import sound

describe_backend = sound.claiming("float32")


def reduce_sum(x, axis, keepdims):
    shape = np.sum(x, axis, keepdims=keepdims).shape
    axes = np.lib.array_utils.normalize_axis_tuple(range(x.ndim) if axis is None else axis, x.ndim)
    if not x.size:
        return np.zeros(shape, x.dtype)
    rows = np.moveaxis(x, axes, range(len(axes))).reshape(-1, np.prod(shape, dtype=int))
    return np.cumsum(rows[::-1], 0)[-1].reshape(shape)
