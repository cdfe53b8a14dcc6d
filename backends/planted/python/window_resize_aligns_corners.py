"""A linear resize aligns the first and the last pixels of both images."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=300)


def aligned(x, length, ratio):
    return sound_places.between(x, np.linspace(0, x.shape[-1] - 1, length))


def resize(x, size, scale, mode):
    return sound_places.resized(x, size, scale, sound_places.nearest if mode == "nearest" else aligned)
