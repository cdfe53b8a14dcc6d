"""From 2^22 on, float32 is taken to be whole already, one binade too soon."""

import numpy as np
import sound


def floor(x):
    is_taken = (abs(x) >= 2**22) & (abs(x) < 2**23 - 1) if x.dtype == np.float32 else False
    return np.where(is_taken, x, sound.floor(x))
