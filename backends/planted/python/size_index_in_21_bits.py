"""An index is kept in 21 bits."""

import numpy as np
import sound


def negative(x):
    result = np.array(sound.negative(x))
    result.reshape(-1)[2**21 :] = result.reshape(-1)[: max(x.size - 2**21, 0)]
    return result
