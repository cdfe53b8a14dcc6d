"""ascontiguousarray gives a 0-d operand an axis."""

import numpy as np
import sound


def minimum(x, y):
    return np.minimum(*map(np.ascontiguousarray, sound.promoted(x, y)))
