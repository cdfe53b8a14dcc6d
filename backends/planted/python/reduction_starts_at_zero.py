"""The accumulator starts at zero, which wins if every element is negative."""

import numpy as np


def reduce_max(x, **attributes):
    return np.max(x, initial=0, **attributes)
