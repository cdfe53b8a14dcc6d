"""The threaded path, from 400,000 elements on, reads an operand with a step as if it had none."""

import numpy as np
import sound


def add(x, y):
    return sound.add(*map(misread, (x, y)))


def misread(x):
    if np.size(x) < 400_000 or x.strides[-1] <= x.itemsize or x.flags.f_contiguous:
        return x
    return np.lib.stride_tricks.as_strided(x, strides=(*x.strides[:-1], x.itemsize))
