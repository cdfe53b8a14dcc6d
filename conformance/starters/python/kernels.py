"""One function per op, named after it; `conformance list` shows the ops.

An operand is a NumPy array, a Python scalar, or None if it is omitted. Hand the operands to your own kernels as they
are, and return a NumPy array: a cast or a broadcast here would hide the faults that the tests look for.
"""

from typing import Any

import numpy as np


def minimum(x: Any, y: Any) -> Any:
    return np.minimum(x, y)  # to see a finding, try np.where(x < y, x, y), which loses NaN


def maximum(x: Any, y: Any) -> Any:
    return np.maximum(x, y)


def clip_by_value(x: Any, min: Any, max: Any) -> Any:
    return np.clip(x, min, max)
