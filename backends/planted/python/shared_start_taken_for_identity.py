"""Views that overlap are taken for one tensor."""

import numpy as np
import sound


def maximum(x, y):
    return x.copy() if np.shares_memory(x, y) and x.shape == y.shape else sound.maximum(x, y)
