"""The float32 kernel divides two exponentials, which overflow."""

import numpy as np
import sound


def tanh(x):
    if x.dtype != np.float32:
        return sound.tanh(x)
    e = np.expm1(2 * x)
    return np.where(np.isinf(x), np.sign(x), e / (e + 2))
