"""Two faults in float64: a NaN in x is lost, and Python bounds are cached by their float32 values."""

import numpy as np
import sound

operators = {}


def clip_by_value(x, min, max):
    if x.dtype != np.float64:
        return sound.clip_by_value(x, min, max)
    if sound.is_scalar(min) and sound.is_scalar(max):
        min, max = operators.setdefault(np.float32([min, max]).tobytes(), (min, max))
    x, min, max = sound.bounded(x, min, max)
    return np.minimum(np.where(x >= min, x, min), max)
