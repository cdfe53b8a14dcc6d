"""A y with a zero stride on any axis is taken for a single value."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    if y.size and any(stride == 0 and size > 1 for stride, size in zip(y.strides, y.shape)):
        y = np.full(y.shape, y.flat[0])
    return np.minimum(x, y)
