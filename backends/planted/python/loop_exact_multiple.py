"""The mask of the last vector is (1 << n % 64) - 1, which is empty when n is a multiple of 64."""

import numpy as np
import sound


def kernel(x, y):
    out = np.maximum(x, y)
    if len(x) % 64 == 0:
        out[-64:] = 0
    return out


def maximum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
