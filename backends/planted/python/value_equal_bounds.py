"""Equal bounds are taken to mean that no range was set."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    return np.where(min == max, x, sound.clip_by_value(x, min, max))
