"""int32 goes through the float32 kernel, and is rounded above 2^24."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype != np.int32:
        return np.maximum(x, y)
    rounded = np.maximum(x.astype(np.float32), y.astype(np.float32))
    return np.minimum(rounded.astype(np.int64), 2**31 - 1).astype(np.int32)
