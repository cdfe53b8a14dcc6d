"""Operands that broadcast and have as many elements are taken to have one shape, such as (3, 1) and (1, 3)."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    np.broadcast(x, y)
    return np.minimum(x, y.reshape(x.shape) if x.size == y.size > 1 and x.ndim == y.ndim else y)
