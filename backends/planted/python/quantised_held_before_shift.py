"""The quotient is held within range before the zero point is added."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", "uint8", "int32", max_length=5000)


def quantize(x, scale, zero_point, dtype):
    held = sound_places.quantize(x, scale, 0, dtype).astype(np.float64)
    return sound_places.quantize(held, 1, zero_point, dtype)
