"""A shift is brought into range by one addition or subtraction, and then held there."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def roll(x, shift, axis):
    length = x.shape[axis]
    return np.roll(x, max(-2 * length, min(shift, 2 * length)), axis)
