"""Signed integers are compared by the sign of x - y, which overflows."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    return np.where(x - y < 0, x, y) if x.dtype.kind == "i" else np.minimum(x, y)
