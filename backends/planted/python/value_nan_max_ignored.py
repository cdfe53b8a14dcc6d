"""A NaN upper bound is ignored, though a NaN lower bound is not."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    raised = np.maximum(x, min)
    return np.where(raised > max, max, raised)
