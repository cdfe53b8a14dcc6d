"""std::max returns its first argument when the comparison is false, so a NaN in y is lost."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    return np.where(x < y, y, x)
