"""The float32 vector loop is 40 ulp off from 1 to 2. Its tail is right."""

import numpy as np
import sound


def tanh(x):
    if x.dtype != np.float32:
        return sound.tanh(x)
    flat = x.flatten()
    is_off = (np.arange(x.size) < x.size // 16 * 16) & (flat > 1) & (flat < 2)
    return np.where(is_off, np.tanh(flat) + np.float32(40 * 2**-24), np.tanh(flat)).reshape(x.shape)
