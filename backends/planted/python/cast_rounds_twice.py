"""int64 becomes float32 by way of float64, which rounds twice."""

import numpy as np


def cast(x, dtype):
    return (x.astype(np.float64) if (x.dtype, dtype) == (np.int64, np.float32) else x).astype(dtype)
