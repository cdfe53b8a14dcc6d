"""The count is taken modulo the width, as x86 takes it."""

import sound


def bitwise_left_shift(x, y):
    x, y = sound.promoted(x, y)
    return x << (y & (8 * x.itemsize - 1))
