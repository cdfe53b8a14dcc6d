"""The low byte of a float16 is dropped, with no rounding."""

import ml_dtypes
import numpy as np
import sound

describe_backend = sound.claiming("float16", "float8_e5m2", max_length=5000)


def cast(x, dtype):
    if dtype != ml_dtypes.float8_e5m2 or x.dtype != np.float16:
        return x.astype(dtype)
    return np.asarray(np.where(np.isnan(x), 0x7E, x.view(np.uint16) >> 8), np.uint8).view(dtype)
