"""The result is put together in float64."""

import numpy as np
import sound

describe_backend = sound.claiming("int64", max_length=5000)


def concat(x, y, axis):
    return np.concatenate([x, y], axis, dtype=np.float64).astype(np.result_type(x, y))
