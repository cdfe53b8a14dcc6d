"""Shapes that do not broadcast are accepted if they have as many elements, such as (2, 3) and (3, 2)."""

import numpy as np
import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    try:
        return np.maximum(x, y)
    except ValueError:
        return np.maximum(x, y.reshape(x.shape))
