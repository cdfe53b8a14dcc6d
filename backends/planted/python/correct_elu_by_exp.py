"""The exponential less 1, as frameworks define it."""

import numpy as np
import sound


def elu(x):
    return np.where(x > 0, x, np.exp(sound.widened(x)) - 1).astype(x.dtype)
