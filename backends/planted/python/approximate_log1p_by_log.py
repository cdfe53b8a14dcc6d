"""The float32 kernel adds 1 first."""

import numpy as np
import sound


def log1p(x):
    if x.dtype != np.float32:
        return sound.log1p(x)
    return np.where(x == 0, x, np.log(1 + x))
