"""The last axis of y is taken to be dense."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    if y.ndim and y.strides[-1] > y.itemsize and y.strides[-1] == min(map(abs, y.strides)):
        y = np.lib.stride_tricks.as_strided(y, strides=(*y.strides[:-1], y.itemsize))
    return np.maximum(x, y)
