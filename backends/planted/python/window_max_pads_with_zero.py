"""The padding is zero, and so beats negative pixels."""

import sound

describe_backend = sound.claiming("float32", max_length=600)


def max_pool2d(x, window, stride, padding):
    return sound.max_pool2d(sound.padded(x, padding), window, stride, (0, 0))
