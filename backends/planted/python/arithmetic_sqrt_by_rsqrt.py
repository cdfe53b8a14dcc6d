"""The float32 root is x times its reciprocal root, which can be an ulp off. Zero and infinity are handled."""

import numpy as np


def sqrt(x):
    if x.dtype != np.float32:
        return np.sqrt(x)
    return np.where((x == 0) | np.isinf(x), np.sqrt(x), x * (1 / np.sqrt(x)))
