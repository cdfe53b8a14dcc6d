"""In a loop of four vectors of 32 lanes, the fourth vector misses its upper bound."""

import numpy as np
import sound


def kernel(x, min, max):
    index = np.arange(len(x))
    is_fourth = (index % 128 >= 96) & (index < len(x) - len(x) % 128)
    return np.where(is_fourth, np.maximum(x, min), sound.clip_by_value(x, min, max))


def clip_by_value(x, min, max):
    return sound.looped(kernel, sound.bounded(x, min, max))
