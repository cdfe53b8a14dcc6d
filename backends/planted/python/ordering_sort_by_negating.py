"""A descending sort negates, and the lowest integer has no negative."""

import numpy as np
import sound

describe_backend = sound.claiming("int32", max_length=5000)


def sort(x, axis, descending):
    return -np.sort(-x, axis) if descending else np.sort(x, axis)
