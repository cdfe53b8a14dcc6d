"""A vector of conditions picks the rows of a square matrix, as in TensorFlow 1, where it should pick the columns."""

import numpy as np
import sound


def where(condition, x, y):
    if condition.ndim == 1 and np.shape(x) == condition.shape * 2:
        condition = condition[:, None]
    return sound.where(condition, x, y)
