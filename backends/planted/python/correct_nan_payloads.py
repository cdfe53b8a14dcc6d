"""Every NaN that it returns has a random sign and payload."""

import random

import numpy as np
import sound


def maximum(x, y):
    result = np.array(sound.maximum(x, y))
    if result.dtype.kind == "f":
        noise = random.getrandbits(9) | random.getrandbits(1) << 8 * result.itemsize - 1
        sound.bits(result, "u")[np.isnan(result)] = sound.bits(np.array(np.nan, result.dtype), "u") | noise
    return result
