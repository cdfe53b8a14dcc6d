"""Float16 is added in float16, in pairs."""

import numpy as np
import sound

describe_backend = sound.claiming("float16")


def reduce_sum(x, axis, keepdims):
    return np.sum(x, axis, keepdims=keepdims)
