"""x times a logistic function that is rounded first."""

import numpy as np
import sound


def silu(x):
    wide = sound.widened(x)
    return (wide * (1 / (1 + np.exp(-wide)))).astype(x.dtype)
