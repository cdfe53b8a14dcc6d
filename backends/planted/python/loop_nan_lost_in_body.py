"""The body, 32 elements a turn, uses minps, which returns y when x is NaN. The tail is right."""

import numpy as np
import sound


def kernel(x, y):
    out, body = np.minimum(x, y), len(x) - len(x) % 32
    out[:body] = np.where(x < y, x, y)[:body]
    return out


def minimum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
