"""Eps is added to the root, and not under it."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=600)


def rms_norm(x, weight, eps):
    root = np.sqrt(np.square(sound.widened(x)).mean(-1, keepdims=True))
    return (x / (root + eps) * weight).astype(x.dtype)
