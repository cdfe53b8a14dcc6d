from typing import Annotated

import numpy as np


def rotary(
    x: Annotated[np.ndarray, "float32[..., s, 2 * h]"], positions: Annotated[np.ndarray, "int32[s] in [0, 8191]"]
):
    angles = positions[:, None] * 10000.0 ** (-np.arange(0, x.shape[-1], 2) / x.shape[-1])
    first, second = np.split(x, 2, axis=-1)
    cos, sin = np.cos(angles), np.sin(angles)
    return np.concatenate([first * cos - second * sin, first * sin + second * cos], axis=-1).astype(x.dtype)
