"""The float32 kernel's polynomial is one term short."""

import numpy as np
import sound


def exp(x):
    if x.dtype != np.float32:
        return sound.exp(x)
    whole = np.rint(np.where(abs(x) < 80, x, 0) / np.log(2))
    rest = x - whole * np.log(2)
    near = np.ldexp(np.polyval([1 / 120, 1 / 24, 1 / 6, 1 / 2, 1, 1], rest), whole.astype(int))
    return np.where(abs(x) < 80, near, sound.exp(x)).astype(x.dtype)
