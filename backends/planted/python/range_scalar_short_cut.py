"""Multiplying by a Python 0.02 is done as dividing by 50."""

import sound


def multiply(x, y):
    return sound.divide(x, 50) if type(y) is float and y == 0.02 and x.dtype.kind == "f" else sound.multiply(x, y)
