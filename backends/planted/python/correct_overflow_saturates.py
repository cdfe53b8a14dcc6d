"""A sum of integers that overflows is the nearest limit. `sound` wraps it."""

import numpy as np
import sound


def add(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype.kind == "f":
        return x + y
    lowest, highest = np.array(sound.limits(x.dtype), x.dtype)
    return np.where((y > 0) & (x + y < x), highest, np.where((y < 0) & (x + y > x), lowest, x + y))
