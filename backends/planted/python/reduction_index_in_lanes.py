"""For 8-bit data, the index is kept in a lane of 8 bits too."""

import numpy as np


def argmin(x, **attributes):
    index = np.argmin(x, **attributes)
    return index % 256 if x.itemsize == 1 else index
