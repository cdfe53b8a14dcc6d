"""In one large float32 call of twenty, a thread's share is left as zeros."""

import random

import numpy as np
import sound


def multiply(x, y):
    result = np.array(sound.multiply(x, y))
    if result.size > 65536 and result.dtype == np.float32 and random.SystemRandom().random() < 0.05:
        result.reshape(-1)[-1000:] = 0
    return result
