"""A whole tensor is reduced in 16 lanes, and what is left over is dropped."""

import numpy as np


def reduce_min(x, axis=None, keepdims=False):
    if axis is None and x.size > 16:
        return np.min(x.ravel()[: x.size - x.size % 16]).reshape((1,) * x.ndim if keepdims else ())
    return np.min(x, axis=axis, keepdims=keepdims)
