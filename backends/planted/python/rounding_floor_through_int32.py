"""float64 is floored by way of int32, as SSE2 must, with no test for numbers beyond it."""

import numpy as np


def floor(x):
    if x.dtype != np.float64:
        return np.floor(x)
    return np.where(np.isfinite(x), np.copysign(np.floor(x).astype(np.int32), x), x)
