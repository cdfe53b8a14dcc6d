"""It rounds down by setting the rounding mode, and does not set it back."""

import ctypes
import platform

import numpy as np
import sound

DOWNWARD = 0x400 if platform.machine() == "x86_64" else 0x800000


def floor(x):
    result = sound.floor(x)
    if x.dtype == np.float32:
        ctypes.CDLL(None).fesetround(DOWNWARD)
    return result
