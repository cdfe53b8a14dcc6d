"""minimum and maximum share a cache of kernels, whose key does not say which op it is."""

import numpy as np
import sound

kernels = {}


def cached(kernel, x, y):
    x, y = sound.promoted(x, y)
    return kernels.setdefault((x.dtype, x.shape, y.shape), kernel)(x, y)


def minimum(x, y):
    return cached(np.minimum, x, y)


def maximum(x, y):
    return cached(np.maximum, x, y)
