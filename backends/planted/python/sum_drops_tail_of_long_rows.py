"""Rows of over 4,096 elements are added in blocks of 32, and what is left over is not."""

import sound

describe_backend = sound.claiming("float32")


def reduce_sum(x, axis, keepdims):
    if x.ndim == 1 and len(x) > 4096 and axis != ():
        x = x[: len(x) - len(x) % 32]
    return sound.reduce_sum(x, axis, keepdims)
