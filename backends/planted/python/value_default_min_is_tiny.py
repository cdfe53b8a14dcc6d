"""An omitted lower bound is numeric_limits::min(), which for floats is the least positive normal number."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    if min is None and x.dtype.kind == "f":
        min = np.finfo(x.dtype).tiny
    return sound.clip_by_value(x, min, max)
