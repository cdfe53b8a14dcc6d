"""The greatest element is not subtracted first, so that the exponentials overflow."""

import numpy as np
import sound

describe_backend = sound.claiming("float32")


def softmax(x, axis):
    e = np.exp(sound.widened(x))
    is_finite = np.isfinite(e.sum(axis, keepdims=True))
    return np.where(is_finite, sound.softmax(x, axis), e / e.sum(axis, keepdims=True)).astype(x.dtype)
