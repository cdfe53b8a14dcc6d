"""The float32 kernel clamps its input at 88, a little before the result overflows."""

import numpy as np
import sound


def exp(x):
    return sound.exp(np.minimum(x, 88) if x.dtype == np.float32 else x)
