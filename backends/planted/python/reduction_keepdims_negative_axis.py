"""The axis that is kept is put back by list.insert, which places a negative one too early."""

import numpy as np


def reduce_max(x, axis=None, keepdims=False):
    result = np.max(x, axis=axis, keepdims=keepdims)
    if keepdims and isinstance(axis, int) and axis < 0:
        shape = list(np.squeeze(result, axis).shape)
        shape.insert(axis, 1)
        return result.reshape(shape)
    return result
