"""x >= y is computed as not x < y, which is true for NaN."""

import sound


def greater_equal(x, y):
    return ~sound.less(x, y)
