"""Subnormal results become zero, in the vector body alone."""

import numpy as np
import sound


def kernel(x, y):
    out = np.maximum(x, y)
    return np.where(sound.is_subnormal(out) & (np.arange(len(x)) < len(x) - len(x) % 8), out * 0, out)


def maximum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
