"""It always divides by n."""

import sound

describe_backend = sound.claiming("float32")


def variance(x, axis, keepdims, correction):
    return sound.variance(x, axis, keepdims, 0)
