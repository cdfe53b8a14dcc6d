"""int64 is compared in two halves, as SSE2 must, and the low halves are compared as signed."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype != np.int64:
        return np.minimum(x, y)
    return np.where(np.where(x >> 32 == y >> 32, x.astype(np.int32) < y.astype(np.int32), x < y), x, y)
