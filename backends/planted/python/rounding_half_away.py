"""C's round takes a half away from zero, not to the even neighbour."""

import numpy as np


def round(x):
    if x.dtype.kind != "f":
        return x.copy()
    return np.where(abs(x - np.trunc(x)) == 0.5, x + np.copysign(0.5, x), np.round(x))
