"""The float32 kernel guards against overflow alone."""

import numpy as np
import sound


def hypot(x, y):
    x, y = sound.promoted(x, y)
    is_small = (np.maximum(abs(x), abs(y)) < 1e-25) & (x != 0) & (y != 0) & (x.dtype == np.float32)
    return np.where(is_small, np.sqrt(x * x + y * y), sound.hypot(x, y))
