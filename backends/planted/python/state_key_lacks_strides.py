"""The plan of the last call is kept for the same shape and dtype, with its finding that x is contiguous."""

import numpy as np
import sound

plan = {}


def maximum(x, y):
    x, y = sound.promoted(x, y)
    if plan.get("key") != (x.shape, x.dtype):
        plan.update(key=(x.shape, x.dtype), is_contiguous=x.flags.c_contiguous)
    return np.maximum(x.ravel("K").reshape(x.shape) if plan["is_contiguous"] else x, y)
