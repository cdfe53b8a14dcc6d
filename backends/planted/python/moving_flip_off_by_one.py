"""It reads at n - i, wrapped around, in place of n - 1 - i."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def flip(x, axis):
    length = x.shape[axis]
    return np.take(x, -np.arange(length) % max(length, 1), axis)
