"""float16 is compared by its bits, where a NaN with the sign bit set lies below everything."""

import numpy as np
import sound


def ordered(x):
    return sound.bits(x) ^ (sound.bits(x) >> 15 & 0x7FFF)


def maximum(x, y):
    x, y = sound.promoted(x, y)
    return np.where(ordered(x) > ordered(y), x, y) if x.dtype == np.float16 else np.maximum(x, y)
