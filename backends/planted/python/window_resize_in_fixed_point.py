"""The ratio of a nearest resize has eight bits after the point."""

import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=300)


def coarse(x, length, ratio):
    return sound_places.nearest(x, length, int(ratio * 256) / 256)


def resize(x, size, scale, mode):
    return sound_places.resized(x, size, scale, coarse if mode == "nearest" else sound_places.linear)
