"""The elements are taken in the order in which they lie in memory."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def reshape(x, shape):
    return np.reshape(x.ravel("A"), shape)
