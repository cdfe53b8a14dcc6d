"""The variance is over n - 1."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=600)


def layer_norm(x, weight, bias, eps):
    wide = sound.widened(x)
    spread = wide.var(-1, keepdims=True, ddof=int(x.shape[-1] > 1))
    return ((wide - wide.mean(-1, keepdims=True)) / np.sqrt(spread + eps) * weight + bias).astype(x.dtype)
