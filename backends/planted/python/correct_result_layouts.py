"""The result is a read-only view, in Fortran order and backwards, into a larger buffer."""

import numpy as np
import sound


def minimum(x, y):
    result = sound.minimum(x, y)
    view = np.flip(np.empty((*result.shape, 2), result.dtype, order="F"))[..., 0]
    view[...] = result
    view.flags.writeable = False
    return view
