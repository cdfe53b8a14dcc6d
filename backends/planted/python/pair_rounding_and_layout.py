"""Two faults in float64: it is computed in float32, and a y that runs backwards is read forwards."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype != np.float64:
        return np.maximum(x, y)
    y = np.flip(y, [axis for axis, stride in enumerate(y.strides) if stride < 0])
    return np.maximum(x, y).astype(np.float32).astype(np.float64)
