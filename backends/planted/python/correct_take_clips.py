"""An invalid index is taken for the nearest valid one."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def take(x, indices, axis):
    wide = indices.astype(np.float64)
    return np.take(x, np.clip(wide + (wide < 0) * x.shape[axis], 0, x.shape[axis] - 1).astype(int), axis)
