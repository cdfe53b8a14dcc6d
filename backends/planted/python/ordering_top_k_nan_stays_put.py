"""It compares with >, so that the rank of a NaN depends on where it stands."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=5000)


def top_k(x, k, axis):
    rows = np.moveaxis(x, axis, -1)
    key = np.where(np.isnan(rows), np.where(np.arange(rows.shape[-1]) < k, np.nan, -np.inf), rows)
    indices = np.moveaxis(sound_places.argsort(key, -1, True)[..., :k], -1, axis)
    return np.take_along_axis(x, indices, axis), indices
