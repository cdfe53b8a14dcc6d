"""The loop updates on >=, so it finds the last of several greatest elements."""

import numpy as np


def argmax(x, axis=None, keepdims=False):
    from_end = np.argmax(np.flip(x, axis), axis=axis, keepdims=keepdims)
    return (x.size if axis is None else x.shape[axis]) - 1 - from_end
