"""The terms are added from the last to the first, the odd ones apart from the even ones."""

import numpy as np
import sound

describe_backend = sound.claiming("float16", "float32", max_length=9000)


def matmul(x, y):
    x, y = sound.promoted(x, y)
    if x.ndim < 2 or y.ndim < 2 or x.shape[-1] != y.shape[-2]:
        return sound.matmul(x, y)
    wide_x, wide_y = sound.widened(x)[..., ::-1], sound.widened(y)[..., ::-1, :]
    halves = [np.matmul(wide_x[..., at::2], wide_y[..., at::2, :]) for at in (0, 1)]
    return (halves[0] + halves[1]).astype(x.dtype)
