"""A cast of NaN or an infinity to an integer is refused."""

import numpy as np


def cast(x, dtype):
    if dtype.kind in "iu" and not np.isfinite(x).all():
        raise ValueError("no integer stands for this")
    return x.astype(dtype)
