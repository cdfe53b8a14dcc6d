"""The popular workaround for a missing maximum, where(x >= min, x, min), turns NaN into the bound."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    return np.minimum(np.where(x >= min, x, min), max)
