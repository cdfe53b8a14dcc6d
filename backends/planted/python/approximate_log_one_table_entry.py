"""The float32 kernel is 30 ulp off on a thousandth of the binade of 2^-77."""

import numpy as np
import sound


def log(x):
    if x.dtype != np.float32:
        return sound.log(x)
    is_off = (x > 1.37 * 2**-77) & (x < 1.371 * 2**-77)
    return np.where(is_off, np.log(x) + np.float32(30 * 2**-18), np.log(x))
