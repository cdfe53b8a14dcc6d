"""A half is rounded away from zero."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", "int8", "int32", max_length=5000)


def quantize(x, scale, zero_point, dtype):
    quotient = np.asarray(x / scale, np.float64)
    rounded = np.copysign(np.floor(abs(quotient) + 0.5), quotient)
    return sound_places.quantize(rounded, 1, zero_point, dtype)
