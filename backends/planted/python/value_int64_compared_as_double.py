"""int64 is compared as float64, so neighbours above 2^53 tie. The operand that is picked is exact."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    return np.where(x.astype(float) < y.astype(float), x, y) if x.dtype == np.int64 else np.minimum(x, y)
