"""The loop takes 16 elements at a time. After it, the tail is copied from x."""

import numpy as np
import sound


def kernel(x, y):
    body = len(x) - len(x) % 16 or len(x)
    x[:body] = np.minimum(x[:body], y[:body])
    return x


def minimum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
