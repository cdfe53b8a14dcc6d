"""The sum of a row is rounded to float16, so that a long row gives zeros."""

import numpy as np
import sound

describe_backend = sound.claiming("float16")


def softmax(x, axis):
    e = np.exp(sound.shifted(x, axis))
    return (e / e.sum(axis, keepdims=True).astype(x.dtype)).astype(x.dtype)
