"""A value per channel is read from a table that has room for 32."""

import numpy as np
import sound


def add(x, y):
    if np.ndim(x) == 4 and np.shape(y) == (x.shape[1], 1, 1):
        y = y[np.arange(len(y)) % 32]
    return sound.add(x, y)
