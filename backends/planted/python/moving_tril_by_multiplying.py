"""A mask of ones and zeros is multiplied in, which keeps a NaN and a sign."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def tril(x, k):
    return x * np.tri(*x.shape[-2:], k, x.dtype)
