"""The updates are added up first, from the last one back."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=5000)


def scatter_add(x, indices, updates, axis):
    return sound_places.scatter_add(np.zeros_like(x), np.flip(indices, axis), np.flip(updates, axis), axis) + x
