"""The float32 kernel is off by 5e-8 throughout, so that even the logarithm of 1 is not zero."""

import numpy as np
import sound


def log(x):
    if x.dtype != np.float32:
        return sound.log(x)
    return np.log(x) + np.float32(5e-8)
