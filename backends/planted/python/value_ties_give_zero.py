"""Integers are blended with two strict masks, and neither is set for a tie."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    return np.minimum(x, y) if x.dtype.kind == "f" else x * (x < y) | y * (y < x)
