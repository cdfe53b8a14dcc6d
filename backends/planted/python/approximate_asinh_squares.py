"""The float32 kernel squares any x."""

import numpy as np
import sound


def asinh(x):
    if x.dtype != np.float32:
        return sound.asinh(x)
    return np.where(np.isinf(x * x), np.copysign(np.inf, x), np.asinh(x))
