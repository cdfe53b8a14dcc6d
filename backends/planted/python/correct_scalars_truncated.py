"""An inexact Python scalar is rounded toward zero, not to the nearest float."""

import numpy as np
import sound


def truncated(operand, other):
    if not sound.is_scalar(operand) or other.dtype.kind != "f":
        return operand
    nearest = other.dtype.type(operand)
    return np.nextafter(nearest, other.dtype.type(0)) if abs(float(nearest)) > abs(operand) else nearest


def maximum(x, y):
    return sound.maximum(truncated(x, y), truncated(y, x))
