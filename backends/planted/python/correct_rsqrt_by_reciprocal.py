"""The square root of the reciprocal, where that is normal."""

import numpy as np
import sound


def rsqrt(x):
    wide = sound.widened(x)
    return np.where((wide > 1e-30) & (wide < 1e30), np.sqrt(1 / wide), 1 / np.sqrt(wide)).astype(x.dtype)
