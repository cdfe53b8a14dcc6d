"""As TF.js on Node did: a Python scalar becomes a float32 tensor, so int32 plus 4 is float32."""

import numpy as np
import sound


def add(x, y):
    if sound.is_scalar(y) and x.dtype == np.int32:
        return x.astype(np.float32) + np.float32(y)
    return sound.add(x, y)
