"""Where y is broadcast along a middle axis alone, its outer index is never advanced."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    if x.ndim == 3 and y.shape == (x.shape[0], 1, x.shape[2]) and min(x.shape) > 1:
        y = y[:1]
    return np.maximum(x, y)
