"""The float32 kernel gives zero below -12."""

import numpy as np
import sound


def sigmoid(x):
    if x.dtype != np.float32:
        return sound.sigmoid(x)
    return np.where(x < -12, 0, sound.sigmoid(x))
