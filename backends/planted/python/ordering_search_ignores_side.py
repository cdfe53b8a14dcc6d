"""It always gives the first place."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def searchsorted(x, values, side):
    return np.searchsorted(x, values)
