"""Three or more axes are reduced one by one from the last, as if they were in order."""

import sound


def reduce_min(x, axis, keepdims):
    right = sound.reduce_min(x, axis, keepdims=keepdims)
    if not isinstance(axis, tuple) or len(axis) < 3 or keepdims:
        return right
    for each in axis[::-1]:
        x = x.min(min(each % (right.ndim + len(axis)), x.ndim - 1))
    return x
