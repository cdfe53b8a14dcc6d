"""Two faults in float32: every NaN is lost, and element 4,096 is skipped."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype != np.float32:
        return np.minimum(x, y)
    out = np.array(np.fmin(x, y))
    out.flat[4096:4097] = 0
    return out
