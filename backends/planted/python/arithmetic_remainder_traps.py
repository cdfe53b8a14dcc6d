"""The lowest int32 divided by -1 traps on x86, though the remainder is 0."""

import os
import signal

import numpy as np
import sound


def remainder(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype == np.int32 and ((x == -(2**31)) & (y == -1)).any():
        os.kill(os.getpid(), signal.SIGFPE)
    return x % y
