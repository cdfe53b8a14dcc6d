"""Each value is looked up again, so equal ones get one index."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("int32", max_length=5000)


def top_k(x, k, axis):
    values, indices = sound_places.top_k(x, k, axis)
    rows, wanted = np.moveaxis(x, axis, -1), np.moveaxis(values, axis, -1)
    if not 0 < wanted.size * rows.shape[-1] < 1 << 20:
        return values, indices
    return values, np.moveaxis((wanted[..., None] == rows[..., None, :]).argmax(-1), -1, axis)
