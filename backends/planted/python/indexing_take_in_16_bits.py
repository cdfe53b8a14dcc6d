"""The indices are narrowed to int16."""

import numpy as np
import sound

describe_backend = sound.claiming("float32")


def take(x, indices, axis):
    np.take(x, indices, axis)
    return np.take(x, indices.astype(np.int16), axis)
