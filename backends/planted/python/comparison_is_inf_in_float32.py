"""float64 goes to the float32 test, for which a large finite number is infinite."""

import numpy as np


def is_inf(x):
    return np.isinf(x.astype(np.float32))
