"""The formula of the paper, in which 1 and tanh cancel."""

import numpy as np
import sound


def gelu_tanh(x):
    wide = sound.widened(x)
    return (0.5 * wide * (1 + np.tanh(0.7978845608028654 * (wide + 0.044715 * wide**3)))).astype(x.dtype)
