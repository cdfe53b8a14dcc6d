"""Places are worked out in float32 from the centres, and a difference of pixels is scaled."""

import numpy as np
import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=300)


def places(length, ratio):
    return (np.arange(length, dtype=np.float32) + 0.5) * np.float32(ratio)


def nearest(x, length, ratio):
    return x[..., np.minimum(places(length, ratio).astype(int), x.shape[-1] - 1)]


def linear(x, length, ratio):
    place = np.clip(places(length, ratio) - 0.5, 0, x.shape[-1] - 1)
    before, after = x[..., place.astype(int)], x[..., np.ceil(place).astype(int)]
    return before + (after - before) * (place - np.floor(place))


def resize(x, size, scale, mode):
    size = size or [int(length * each) for length, each in zip(x.shape[2:], scale, strict=True)]
    return sound_places.resized(x, size, None, nearest if mode == "nearest" else linear)
