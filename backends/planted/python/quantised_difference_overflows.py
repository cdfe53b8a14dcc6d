"""The zero point is subtracted in the narrow dtype."""

import sound
import sound_places

describe_backend = sound.claiming("float32", "int8", max_length=5000)


def dequantize(x, scale, zero_point):
    return sound_places.dequantize(x - zero_point, scale, 0)
