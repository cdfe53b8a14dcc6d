"""The comparison reads subnormals as zero, and the operand that it picks is copied as it is."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    left, right = [np.where(sound.is_subnormal(each), each * 0, each) for each in (x, y)]
    return np.where((left < right) | (x != x), x, y)
