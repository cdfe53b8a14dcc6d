"""Each block of 4,096 after the first starts one element late."""

import numpy as np
import sound


def kernel(x, y):
    out = np.minimum(x, y)
    out[4096::4096] = 0
    return out


def minimum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
