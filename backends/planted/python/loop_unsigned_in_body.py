"""Only the 64-lane body for uint8 uses the signed instruction."""

import numpy as np
import sound


def kernel(x, y):
    out, body = np.maximum(x, y), len(x) - len(x) % 64
    if x.dtype == np.uint8:
        out[:body] = np.maximum(sound.bits(x), sound.bits(y))[:body]
    return out


def maximum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
