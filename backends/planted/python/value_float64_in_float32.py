"""float64 is computed in float32."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    operands = sound.bounded(x, min, max)
    if x.dtype == np.float64:
        operands = [each.astype(np.float32) for each in operands]
    return sound.clip_by_value(*operands).astype(x.dtype)
