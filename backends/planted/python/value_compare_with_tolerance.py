"""float64 operands within a few ulps of each other count as equal, and x is returned."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype != np.float64:
        return np.maximum(x, y)
    return np.where(np.isclose(x, y, rtol=1e-15, atol=0), x, np.maximum(x, y))
