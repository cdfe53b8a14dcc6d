"""The float32 kernel takes the exponential of any x."""

import numpy as np
import sound


def softplus(x):
    if x.dtype != np.float32:
        return sound.softplus(x)
    return np.log1p(np.exp(x))
