"""Unsigned integers use the signed instruction."""

import numpy as np
import sound


def as_signed(kernel, x, y):
    x, y = sound.promoted(x, y)
    return kernel(sound.bits(x), sound.bits(y)).view(x.dtype) if x.dtype.kind == "u" else kernel(x, y)


def minimum(x, y):
    return as_signed(np.minimum, x, y)


def maximum(x, y):
    return as_signed(np.maximum, x, y)
