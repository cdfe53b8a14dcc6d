"""The lower bound is applied in place, where the shapes allow it."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    is_forwarded = x.flags.c_contiguous and np.broadcast(x, min, max).shape == x.shape
    return np.minimum(np.maximum(x, min, out=x if is_forwarded else None), max)
