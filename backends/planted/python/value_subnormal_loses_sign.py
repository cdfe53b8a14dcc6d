"""The slow path for a subnormal result forgets its sign."""

import numpy as np
import sound


def minimum(x, y):
    result = np.asarray(sound.minimum(x, y))
    return np.where(sound.is_subnormal(result), abs(result), result)
