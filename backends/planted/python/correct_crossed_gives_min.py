"""Where min is above max, the result is min. `sound` gives max."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    return np.maximum(np.minimum(x, max), min)
