"""Float32 operands keep only ten bits of their fractions, as on tensor cores."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=4000)


def matmul(x, y):
    return sound.matmul(*map(cut, sound.promoted(x, y)))


def cut(x):
    return np.where(np.isfinite(x), (sound.bits(x) & -8192).view(x.dtype), x) if x.dtype == np.float32 else x
