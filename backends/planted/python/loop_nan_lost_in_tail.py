"""The scalar tail after a body of 8 lanes uses fmax, which loses NaN. Shorter vectors take another path."""

import numpy as np
import sound


def kernel(x, y):
    out, body = np.maximum(x, y), len(x) - len(x) % 8 or len(x)
    out[body:] = np.fmax(x[body:], y[body:])
    return out


def maximum(x, y):
    return sound.looped(kernel, sound.promoted(x, y))
