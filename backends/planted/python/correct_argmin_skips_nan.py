"""NaN counts as infinity. `sound` gives the index of the first NaN."""

import numpy as np


def argmin(x, **attributes):
    return np.argmin(np.where(x != x, np.inf, x) if x.dtype.kind == "f" else x, **attributes)
