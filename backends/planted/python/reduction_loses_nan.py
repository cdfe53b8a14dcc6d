"""The elements are folded with fmin, which skips NaN."""

import numpy as np


def reduce_min(x, axis=None, keepdims=False):
    return np.fmin.reduce(x, axis=axis, keepdims=keepdims)
