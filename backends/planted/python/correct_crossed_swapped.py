"""Where min is above max, they change places."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    return sound.clip_by_value(x, np.minimum(min, max), np.maximum(min, max))
