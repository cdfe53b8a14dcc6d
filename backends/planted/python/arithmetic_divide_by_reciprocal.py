"""Division by a Python scalar is multiplication by its reciprocal, which rounds twice."""

import sound


def divide(x, y):
    if sound.is_scalar(y) and x.dtype.kind == "f" and 2**-10 < abs(y) < 2**10:
        return x * (1 / x.dtype.type(y))
    return sound.divide(x, y)
