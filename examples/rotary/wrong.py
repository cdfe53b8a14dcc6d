"""Its positions pass through float16, which has no odd number above 2048."""

import numpy as np


def rotary(x, positions):
    half = x.shape[-1] // 2
    frequencies = np.exp(np.arange(half) * (-np.log(10000) / half)).astype(np.float32)
    angles = positions.astype(np.float16)[:, None] * frequencies
    cos, sin = np.tile(np.cos(angles), 2), np.tile(np.sin(angles), 2)
    return x * cos + np.concatenate([-x[..., half:], x[..., :half]], axis=-1) * sin
