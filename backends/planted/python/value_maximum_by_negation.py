"""maximum is -minimum(-x, -y), and the lowest signed integer is its own negative."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    return -np.minimum(-x, -y) if x.dtype.kind == "i" else np.maximum(x, y)
