"""The elements of a dense x that come before the first 16-byte boundary are peeled off, and only copied."""

import numpy as np
import sound


def maximum(x, y):
    out = np.array(sound.maximum(x, y), order="C")
    if np.ndim(x) and (x.shape, x.dtype) == (out.shape, out.dtype) and x.flags.c_contiguous and x.nbytes >= 64:
        head = -x.ctypes.data % 16 // x.itemsize
        out.flat[:head] = x.flat[:head]
    return out
