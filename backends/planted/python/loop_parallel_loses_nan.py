"""Above 65,536 elements, float64 goes to a parallel kernel that loses NaN."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    return np.fmin(x, y) if x.dtype == np.float64 and np.broadcast(x, y).size > 65536 else np.minimum(x, y)
