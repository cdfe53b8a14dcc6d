"""The key holds Python bounds as float32, so nearly equal ones share an operator."""

import numpy as np
import sound

operators = {}


def clip_by_value(x, min, max):
    if sound.is_scalar(min) and sound.is_scalar(max):
        key = x.dtype, np.float32([min, max]).tobytes()
        min, max = operators.setdefault(key, sound.bounded(x, min, max)[1:])
    return sound.clip_by_value(x, min, max)
