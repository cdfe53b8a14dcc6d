"""The float32 kernel takes 1 from the exponential."""

import numpy as np
import sound


def expm1(x):
    if x.dtype != np.float32:
        return sound.expm1(x)
    return np.where(x == 0, x, np.exp(x) - 1)
