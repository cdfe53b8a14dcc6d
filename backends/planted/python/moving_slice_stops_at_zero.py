"""The stop is held at 0, so a backward slice never reaches the first element."""

import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=5000)


def slice(x, axis, start, stop, step):
    return sound_places.slice(x, axis, start, max(stop, -x.shape[axis]), step)
