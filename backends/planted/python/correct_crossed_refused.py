"""A call is refused if min is above max in any element."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    x, min, max = np.broadcast_arrays(*sound.bounded(x, min, max))
    if (min > max).any():
        raise ValueError("min is above max")
    return sound.clip_by_value(x, min, max)
