"""The switch over the remainder of a loop unrolled by 8 has a wrong case for 7."""

import numpy as np
import sound


def kernel(x, y):
    out = np.minimum(x, y)
    if len(x) % 8 == 7:
        out[-1] = np.minimum(x[-1], y[-2])
    return out


def minimum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
