"""The index into y has 16 bits."""

import numpy as np
import sound


def kernel(x, y):
    return np.maximum(x, np.resize(y[:65536], len(y)))


def maximum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
