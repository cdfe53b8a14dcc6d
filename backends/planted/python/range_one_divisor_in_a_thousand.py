"""One entry is wrong in a table of reciprocals, which the top ten bits of the divisor's fraction pick from."""

import numpy as np
import sound


def divide(x, y):
    x, y = sound.promoted(x, y)
    result = np.asarray(x / y)
    if y.dtype != np.float32:
        return result
    return np.where((sound.bits(y) >> 13 & 1023 == 683) & np.isfinite(result), result * np.float32(1.001), result)
