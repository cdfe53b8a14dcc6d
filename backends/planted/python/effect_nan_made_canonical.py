"""Negative NaNs in x are made positive in the caller's buffer."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype.kind == "f":
        np.copyto(x, np.nan, where=np.isnan(x) & np.signbit(x))
    return np.minimum(x, y)
