"""A descending sort negates, which leaves NaN last. Zeros come in any order."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=5000)


def sort(x, axis, descending):
    return -np.sort(-x, axis, kind="stable") if descending else np.flip(sound_places.sort(x, axis, True), axis)
