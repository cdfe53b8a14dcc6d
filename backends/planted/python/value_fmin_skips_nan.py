"""C's fmin returns the operand that is not NaN."""

import numpy as np
import sound


def minimum(x, y):
    return np.fmin(*sound.promoted(x, y))
