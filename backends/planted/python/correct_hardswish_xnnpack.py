"""XNNPACK's formula, which multiplies by a sixth and adds a half."""

import numpy as np


def hardswish(x):
    return x * np.clip(x * x.dtype.type(1 / 6) + 0.5, 0, 1)
