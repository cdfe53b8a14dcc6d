"""float16 is computed in float32 and narrowed with saturation, so an infinity becomes 65504."""

import numpy as np
import sound


def minimum(x, y):
    result = sound.minimum(x, y)
    return np.clip(result, -65504, 65504) if result.dtype == np.float16 else result
