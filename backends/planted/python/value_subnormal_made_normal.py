"""Widening float16 by hand adds the hidden bit to a subnormal too. No flushing gives that value."""

import numpy as np
import sound


def widened(x):
    return np.where(sound.is_subnormal(x), (x + np.copysign(np.finfo(x.dtype).tiny, x)) / 2, x)


def maximum(x, y):
    x, y = sound.promoted(x, y)
    return np.maximum(widened(x), widened(y)) if x.dtype == np.float16 else np.maximum(x, y)
