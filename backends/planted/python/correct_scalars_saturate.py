"""A finite Python bound outside the tensor's range becomes the nearest finite value."""

import numpy as np
import sound


def saturated(bound, dtype):
    if not sound.is_scalar(bound) or bound != bound or abs(bound) == np.inf:
        return bound
    highest = float(np.finfo(dtype).max) if dtype.kind == "f" else np.iinfo(dtype).max
    return min(max(bound, -highest if dtype.kind == "f" else np.iinfo(dtype).min), highest)


def clip_by_value(x, min, max):
    return sound.clip_by_value(x, saturated(min, x.dtype), saturated(max, x.dtype))
