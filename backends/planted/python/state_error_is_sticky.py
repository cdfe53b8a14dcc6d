"""A failed call leaves its error set, and the next valid call raises it."""

import sound

errors = []


def minimum(x, y):
    try:
        result = sound.minimum(x, y)
    except ValueError as error:
        errors[:] = [error]
        raise
    if errors:
        raise errors.pop()
    return result
