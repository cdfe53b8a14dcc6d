"""The float32 test for NaN looks for the quiet bit, so it misses a signalling NaN in x."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype != np.float32:
        return np.minimum(x, y)
    return np.where((x < y) | (sound.bits(x) & 0x7FC00000 == 0x7FC00000), x, y)
