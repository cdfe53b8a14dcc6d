"""Where zeros of both signs meet, the sign of the result depends on the element's position."""

import functools

import numpy as np
import sound


def unsteady(result, *operands):
    result = np.array(result)
    if result.dtype.kind == "f":
        has = [
            functools.reduce(np.logical_or, [(each == 0) & (np.signbit(each) == sign) for each in operands])
            for sign in (0, 1)
        ]
        is_third = np.arange(result.size).reshape(result.shape) % 3 == 0
        np.negative(result, out=result, where=(result == 0) & has[0] & has[1] & is_third)
    return result


def minimum(x, y):
    return unsteady(sound.minimum(x, y), *sound.promoted(x, y))


def clip_by_value(x, min, max):
    return unsteady(sound.clip_by_value(x, min, max), *sound.bounded(x, min, max))
