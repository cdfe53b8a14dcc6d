"""The last operator is kept unless a bound is below or above its own, and NaN is neither."""

import numpy as np
import sound

last = {}


def differ(new, old):
    return new < old or new > old or (new == old and np.signbit(new) != np.signbit(old))


def clip_by_value(x, min, max):
    if sound.is_scalar(min) and sound.is_scalar(max):
        bounds = sound.bounded(x, min, max)[1:]
        if x.dtype not in last or any(map(differ, bounds, last[x.dtype])):
            last[x.dtype] = bounds
        min, max = last[x.dtype]
    return sound.clip_by_value(x, min, max)
