"""An integer division by zero is refused."""

import numpy as np
import sound


def floor_divide(x, y):
    x, y = np.broadcast_arrays(*sound.promoted(x, y))
    if x.dtype.kind != "f" and not y.all():
        raise ZeroDivisionError("integer division by zero")
    return x // y
