"""A 0-d y takes the dtype of x, as if it were a Python scalar."""

import numpy as np
import sound


def minimum(x, y):
    if np.ndim(x) and not sound.is_scalar(y) and not y.ndim:
        y = y.astype(x.dtype)
    return sound.minimum(x, y)
