"""The squares are taken in float16."""

import numpy as np
import sound

describe_backend = sound.claiming("float16", max_length=600)


def rms_norm(x, weight, eps):
    return (x / np.sqrt((x * x).mean(-1, np.float32, keepdims=True) + eps) * weight).astype(x.dtype)
