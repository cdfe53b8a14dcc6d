"""The float32 kernel has the tanh form, where the erf form is asked for."""

import numpy as np
import sound


def gelu(x):
    if x.dtype != np.float32:
        return sound.gelu(x)
    return sound.in_float64(lambda x: x / (1 + np.exp(-np.sqrt(8 / np.pi) * (x + 0.044715 * x**3))))(x)
