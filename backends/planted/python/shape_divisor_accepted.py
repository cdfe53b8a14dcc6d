"""A y whose last axis divides that of x is tiled, where it must be refused."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    if x.ndim and y.ndim and 1 < y.shape[-1] < x.shape[-1] and x.shape[-1] % y.shape[-1] == 0:
        y = np.tile(y, x.shape[-1] // y.shape[-1])
    return np.minimum(x, y)
