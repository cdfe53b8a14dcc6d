"""Of equal elements it takes the last, and it gives int32 indices."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=5000)


def top_k(x, k, axis):
    indices = sound_places.slice(np.flip(np.argsort(x, axis, kind="stable"), axis), axis, 0, k, 1)
    return np.take_along_axis(x, indices, axis), indices.astype(np.int32)
