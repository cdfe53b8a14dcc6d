"""The broadcasting loop has five levels. At a higher rank, y stays at index 0 on the outer axes."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    if x.shape != y.shape and y.ndim > 5:
        y = np.broadcast_to(y[(slice(1),) * (y.ndim - 5)], y.shape)
    return np.maximum(x, y)
