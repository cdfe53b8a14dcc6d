"""When min has one element, the scalar kernel runs, and reads one element of max too."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    if min.size == 1 and max.size:
        max = np.full(max.shape, max.flat[0])
    return sound.clip_by_value(x, min, max)
