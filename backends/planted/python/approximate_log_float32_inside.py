"""The float64 kernel takes the logarithm of the significand in float32."""

import numpy as np
import sound


def log(x):
    if x.dtype != np.float64:
        return sound.log(x)
    fraction, exponent = np.frexp(x)
    is_low = fraction < np.sqrt(0.5)
    rest = np.where(is_low, 2 * fraction, fraction) - 1
    return np.log1p(rest.astype(np.float32)) + (exponent - is_low) * np.log(2)
