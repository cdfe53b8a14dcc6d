"""The check of the bounds asks for min < max, where min <= max is valid."""

import sound


def clip_by_value(x, min, max):
    if sound.is_scalar(min) and sound.is_scalar(max) and min >= max:
        raise ValueError("the lower bound must be below the upper bound")
    return sound.clip_by_value(x, min, max)
