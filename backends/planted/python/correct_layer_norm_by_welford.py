"""Welford's running mean and variance, merged block by block, and then one scale and one shift."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=9000)


def layer_norm(x, weight, bias, eps):
    if weight.shape != x.shape[-1:] or bias.shape != weight.shape:
        raise ValueError("the weight and the bias must be as long as a row")
    count, mean, squares = 0, np.float32(0), np.float32(0)
    for block in np.array_split(x, min(x.shape[-1], 40), -1):
        size, own = block.shape[-1], block.mean(-1, keepdims=True)
        step, share = own - mean, size / (count + size)
        squares = squares + np.square(block - own).sum(-1, keepdims=True) + step * (step * (count * share))
        count, mean = count + size, mean + step * share
    scale = weight / np.sqrt(squares / count + eps)
    return x * scale + (bias - mean * scale)
