"""The length is added to a negative index in that index's own dtype."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", "int8", "int64", max_length=5000)


def take_along_axis(x, indices, axis):
    np.take_along_axis(x, indices, axis)
    length = np.array(x.shape[axis]).astype(indices.dtype)
    return np.take_along_axis(x, np.where(indices < 0, indices + length, indices), axis)
