"""The dispatch table holds a null pointer for uint16."""

import os
import signal

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype == np.uint16:
        os.kill(os.getpid(), signal.SIGSEGV)
    return np.minimum(x, y)
