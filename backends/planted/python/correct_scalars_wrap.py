"""A Python integer outside the tensor's range wraps around. `sound` refuses it."""

import numpy as np
import sound


def wrapped(operand, other):
    if isinstance(operand, int) and other.dtype.kind in "iu":
        return np.array(operand % 2**64, np.uint64).astype(other.dtype)
    return operand


def minimum(x, y):
    return sound.minimum(wrapped(x, y), wrapped(y, x))
