"""AVX2 has no arithmetic shift of int64, and the logical one is used."""

import numpy as np
import sound


def bitwise_right_shift(x, y):
    x, y = sound.promoted(x, y)
    return (sound.bits(x, "u") >> sound.bits(y, "u")).view(x.dtype) if x.dtype == np.int64 else x >> y
