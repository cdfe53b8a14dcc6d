"""A row of more than 16 is filled up to a multiple of 16 with zeros, and those are counted in the sum."""

import numpy as np
import sound

describe_backend = sound.claiming("float32")


def softmax(x, axis):
    length = x.shape[axis]
    spare = [(0, -length % 16 if at == axis % x.ndim and length > 16 else 0) for at in range(x.ndim)]
    return sound.softmax(np.pad(x, spare), axis).take(np.arange(length), axis)
