"""The sum is added up in order, and each exponential is multiplied by its reciprocal."""

import numpy as np
import sound

describe_backend = sound.claiming("float16", "float32")


def softmax(x, axis):
    e = np.exp(sound.shifted(x, axis))
    total = np.cumsum(e, axis).take([-1], axis) if x.size else 1
    return (e * (1 / total)).astype(x.dtype)
