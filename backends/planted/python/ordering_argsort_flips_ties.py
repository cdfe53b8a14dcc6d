"""A descending order is the ascending one backwards, so ties come last first."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def argsort(x, axis, descending):
    order = np.argsort(x, axis, kind="stable")
    return np.flip(order, axis) if descending else order
