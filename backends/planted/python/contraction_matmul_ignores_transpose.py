"""A transposed y is read as if it were in rows."""

import numpy as np
import sound

describe_backend = sound.claiming("int32", "float32", max_length=4000)


def matmul(x, y):
    return sound.matmul(x, np.ravel(y, "F").reshape(y.shape) if y.ndim == 2 and y.flags.f_contiguous else y)
