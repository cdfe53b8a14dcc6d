"""From 256 KiB, the buffer of y is taken for a temporary and used as the output."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    is_reused = y.nbytes >= 1 << 18 and y.flags.c_contiguous and np.broadcast(x, y).shape == y.shape
    return np.maximum(x, y, out=y if is_reused else None)
