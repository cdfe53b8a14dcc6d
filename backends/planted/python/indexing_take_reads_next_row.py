"""An index is checked against the whole tensor, so it may reach into the next row."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=5000)


def take(x, indices, axis):
    rows = np.moveaxis(x, axis, -1)
    length, indices = rows.shape[-1], indices.astype(np.int64)
    if not rows.size or (indices < -length).any():
        return np.take(x, indices, axis)
    starts = np.arange(0, rows.size, length).reshape(*rows.shape[:-1], 1)
    places = starts + np.where(indices < 0, indices + length, indices)
    return np.moveaxis(rows.ravel().take(places, mode="clip"), -1, axis)
