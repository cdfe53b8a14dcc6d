"""The exponential as a power of two, as GPUs compute it."""

import numpy as np
import sound


def exp(x):
    wide = sound.widened(x)
    return np.exp2(wide * wide.dtype.type(np.log2(np.e))).astype(x.dtype)
