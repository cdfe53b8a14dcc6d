"""A float16 sum is narrowed by dropping bits, where it should be rounded to nearest."""

import numpy as np
import sound


def add(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype != np.float16:
        return x + y
    nearest, exact = x + y, x.astype(float) + y.astype(float)
    return np.where(abs(nearest) > abs(exact), np.nextafter(nearest, np.float16(0)), nearest)
