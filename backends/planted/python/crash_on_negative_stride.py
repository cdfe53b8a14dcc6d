"""Strides are held unsigned, so a negative one points far outside the buffer."""

import os
import signal

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    if any(stride < 0 and size > 1 for each in (x, y) for stride, size in zip(each.strides, each.shape)):
        os.kill(os.getpid(), signal.SIGSEGV)
    return np.maximum(x, y)
