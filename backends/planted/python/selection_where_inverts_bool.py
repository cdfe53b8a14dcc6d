"""Every result of bool is inverted."""

import numpy as np
import sound


def where(condition, x, y):
    result = np.where(condition, *sound.promoted(x, y))
    return ~result if result.dtype == bool else result
