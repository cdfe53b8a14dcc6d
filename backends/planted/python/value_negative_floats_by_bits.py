"""Floats are compared as signed integers, which orders two negative numbers backwards."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    picked = np.where(sound.bits(x) < sound.bits(y), x, y)
    return np.where((x != x) | (y != y) | (x.dtype.kind != "f"), np.minimum(x, y), picked)
