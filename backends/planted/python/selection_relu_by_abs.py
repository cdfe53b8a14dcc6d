"""For int32, relu is (x + |x|) / 2, whose sum overflows from 2^30."""

import numpy as np
import sound


def relu(x):
    return (x + abs(x)) >> 1 if x.dtype == np.int32 else sound.relu(x)
