"""float32 becomes int32 by cvtps2dq, which rounds where it should truncate."""

import numpy as np


def cast(x, dtype):
    return (np.round(x) if (x.dtype, dtype) == (np.float32, np.int32) else x).astype(dtype)
