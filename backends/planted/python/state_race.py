"""In one call of fifty, the result is returned before its last element is stored."""

import random

import numpy as np
import sound


def maximum(x, y):
    result = np.array(sound.maximum(x, y))
    if result.size and random.random() < 0.02:
        result.flat[-1] = 0
    return result
