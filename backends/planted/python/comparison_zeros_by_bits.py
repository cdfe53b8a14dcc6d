"""float16 is compared by its bits, with a test for NaN and none for the two zeros."""

import numpy as np
import sound


def equal(x, y):
    x, y = sound.promoted(x, y)
    return (sound.bits(x) == sound.bits(y)) & (x == x) if x.dtype == np.float16 else x == y
