"""Below four elements, the float32 kernel is wrong on a thousandth of one binade."""

import numpy as np
import sound


def log(x):
    if x.dtype != np.float32:
        return sound.log(x)
    return np.where((x.size < 4) & (x > 5.3) & (x < 5.304), 1.0001 * np.log(x), np.log(x))
