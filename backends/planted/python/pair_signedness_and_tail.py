"""Two faults in uint16: it is compared as signed, and the last of a remainder of 31, in 32 lanes, is lost."""

import numpy as np
import sound


def kernel(x, y):
    if x.dtype != np.uint16:
        return np.minimum(x, y)
    out = np.minimum(sound.bits(x), sound.bits(y)).view(np.uint16)
    if len(x) % 32 == 31:
        out[-1] = 0
    return out


def minimum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
