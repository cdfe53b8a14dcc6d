"""It multiplies by the reciprocal of the scale."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", "int8", "int32", max_length=5000)


def quantize(x, scale, zero_point, dtype):
    return sound_places.quantize(x * (1 / np.asarray(scale, x.dtype)), 1, zero_point, dtype)
