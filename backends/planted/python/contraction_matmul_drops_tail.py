"""The inner loop takes eight terms at a time, and forgets those that are left over."""

import numpy as np
import sound

describe_backend = sound.claiming("int32", "float32", max_length=4000)


def matmul(x, y):
    x, y = sound.promoted(x, y)
    if x.ndim and x.shape[-1] > 8:
        x = np.where(np.arange(x.shape[-1]) < x.shape[-1] // 8 * 8, x, 0)
    return sound.matmul(x, y)
