"""A zero in x is skipped, so that a NaN or an infinity in y is lost."""

import numpy as np
import sound

describe_backend = sound.claiming("float32")


def matmul(x, y):
    skipping = sound.matmul(x, np.where(np.isfinite(y), y, 0))
    is_reached = sound.matmul(x != 0, ~np.isfinite(y)) | ~np.isfinite(skipping)
    return np.where(is_reached, sound.matmul(x, y), skipping)
