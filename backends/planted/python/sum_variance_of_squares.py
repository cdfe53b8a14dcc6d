"""The variance is the mean square less the square of the mean."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=600)


def variance(x, axis, keepdims, correction):
    right = sound.variance(x, axis, keepdims, correction)
    count = x.size / max(right.size, 1)
    spread = np.mean(x * x, axis, keepdims=keepdims) - np.mean(x, axis, keepdims=keepdims) ** 2
    return np.where(np.isfinite(spread), spread * np.float32(count) / np.float32(count - correction), right)
