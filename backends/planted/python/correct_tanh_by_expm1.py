"""The hyperbolic tangent from expm1, with its argument held back."""

import numpy as np
import sound


def tanh(x):
    e = np.expm1(2 * np.minimum(abs(sound.widened(x)), 20))
    return np.copysign(e / (e + 2), x).astype(x.dtype)
