"""Of several updates at one index, only the last counts."""

import sound
import sound_places

describe_backend = sound.claiming("float32", max_length=300)


def scatter_add(x, indices, updates, axis):
    result = x.copy()
    result[sound_places.places(indices, axis)] += updates
    return result
