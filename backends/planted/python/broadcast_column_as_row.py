"""For a matrix x and a column y, the fast path repeats y as if it were a row."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    if x.ndim == 2 and y.shape == (x.shape[0], 1):
        y = np.resize(y, x.shape)
    return np.minimum(x, y)
