"""As TensorFlow did before 2.3: there is no kernel for int16."""

import numpy as np
import sound


def registered(x, y):
    x, y = sound.promoted(x, y)
    if x.dtype == np.int16:
        raise NotImplementedError("could not find a device for the node")
    return x, y


def minimum(x, y):
    return np.minimum(*registered(x, y))


def maximum(x, y):
    return np.maximum(*registered(x, y))
