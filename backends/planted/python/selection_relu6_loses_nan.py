"""fmin and fmax turn NaN into a bound."""

import numpy as np


def relu6(x):
    return np.fmin(np.fmax(x, 0), 6)
