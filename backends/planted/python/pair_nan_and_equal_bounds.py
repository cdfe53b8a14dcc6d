"""Two faults in float32: a NaN in x is lost, and equal Python bounds are ignored."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    if x.dtype != np.float32:
        return sound.clip_by_value(x, min, max)
    if sound.is_scalar(min) and sound.is_scalar(max) and min == max:
        min = max = None
    x, min, max = sound.bounded(x, min, max)
    return np.minimum(np.where(x >= min, x, min), max)
