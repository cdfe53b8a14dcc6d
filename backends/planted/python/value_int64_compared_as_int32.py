"""int64 is compared by its low 32 bits."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    return np.where(x.astype(np.int32) > y.astype(np.int32), x, y) if x.dtype == np.int64 else np.maximum(x, y)
