"""A dense x is read in memory order, even when that is Fortran's."""

import numpy as np
import sound


def minimum(x, y):
    x, y = sound.promoted(x, y)
    return np.minimum(x.ravel("F").reshape(x.shape) if x.flags.f_contiguous else x, y)
