"""One function per op, named after it; `conformance list` shows the ops.

An operand is a NumPy array, a Python scalar, or None if it is omitted. Hand the operands to your own kernels as they
are, and return a NumPy array: a cast or a broadcast here would hide the faults that the tests look for.
"""

import numpy as np


def minimum(x, y):
    return np.minimum(x, y)  # to see a finding, try np.where(x < y, x, y), which loses NaN


def maximum(x, y):
    return np.maximum(x, y)


def clip_by_value(x, min, max):
    return np.clip(x, min, max)
