"""Integers are divided as in C, toward zero."""

import numpy as np
import sound


def floor_divide(x, y):
    x, y = sound.promoted(x, y)
    return (x - np.fmod(x, y)) // y if x.dtype.kind == "i" else x // y
