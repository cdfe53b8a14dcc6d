"""The count of chunks is divided by, and an empty result has none."""

import sound


def minimum(x, y):
    result = sound.minimum(x, y)
    if not result.size:
        raise ZeroDivisionError("division by zero")
    return result
