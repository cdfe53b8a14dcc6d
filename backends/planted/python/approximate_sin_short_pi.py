"""The float32 kernel reduces its argument by float32's 2 pi."""

import numpy as np
import sound


def sin(x):
    if x.dtype != np.float32:
        return sound.sin(x)
    return np.sin(np.fmod(x, np.float32(2 * np.pi)))
