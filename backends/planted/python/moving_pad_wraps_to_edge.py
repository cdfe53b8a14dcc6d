"""Padding that is wider than the axis wraps once, and then repeats the edge."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def pad(x, widths, mode):
    if mode != "wrap" or not x.size:
        return sound.pad(x, widths, mode)
    once = np.minimum(np.reshape(widths, (-1, 2)), np.array(x.shape, int)[:, None]).astype(int)
    return sound.pad(sound.pad(x, once, "wrap"), np.reshape(widths, (-1, 2)) - once, "edge")
