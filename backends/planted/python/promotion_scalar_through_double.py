"""A Python integer is passed as a double, which rounds it above 2^53."""

import sound


def maximum(x, y):
    if isinstance(y, int) and x.dtype.kind in "iu":
        y = min(int(float(y)), sound.limits(x.dtype)[1])
    return sound.maximum(x, y)
