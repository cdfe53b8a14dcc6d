"""A tensor is taken to equal itself, NaN and all."""

import numpy as np
import sound


def equal(x, y):
    return np.ones(np.shape(x), bool) if x is y and not sound.is_scalar(x) else sound.equal(x, y)
