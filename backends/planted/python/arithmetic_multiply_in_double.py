"""int64 is multiplied as doubles, as JavaScript does it."""

import numpy as np
import sound


def multiply(x, y):
    x, y = sound.promoted(x, y)
    return (x.astype(float) * y.astype(float)).astype(np.int64) if x.dtype == np.int64 else x * y
