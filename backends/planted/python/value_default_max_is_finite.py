"""An omitted upper bound is the largest finite number, so infinity is clipped."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    if max is None and x.dtype.kind == "f":
        max = np.finfo(x.dtype).max
    return sound.clip_by_value(x, min, max)
