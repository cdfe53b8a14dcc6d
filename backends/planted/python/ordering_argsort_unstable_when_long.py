"""Rows of more than 16 elements go to a sort that is not stable."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=5000)


def argsort(x, axis, descending):
    is_short = descending or x.shape[axis] <= 16
    return sound_places.argsort(x, axis, descending) if is_short else np.argsort(x, axis, kind="heap")
