"""Where nothing is clipped, the result is x itself. Any other 0-d result is a NumPy scalar."""

import sound


def clip_by_value(x, min, max):
    result = sound.clip_by_value(x, min, max)
    return x if result.shape == x.shape and result.tobytes() == x.tobytes() else result[()]
