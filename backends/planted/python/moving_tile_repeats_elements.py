"""Each element is repeated in place of the whole."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def tile(x, repeats):
    for axis, count in enumerate(repeats):
        x = np.repeat(x, count, axis)
    return x
