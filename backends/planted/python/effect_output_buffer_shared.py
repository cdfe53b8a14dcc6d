"""Results of one shape and dtype share a buffer, so a later call changes an earlier result."""

import functools

import numpy as np
import sound


@functools.lru_cache(maxsize=16)
def buffer(shape, dtype):
    return np.empty(shape, dtype)


def minimum(x, y):
    x, y = sound.promoted(x, y)
    return np.minimum(x, y, out=buffer(np.broadcast(x, y).shape, x.dtype))
