"""The Python bounds 0 and 6 pick a fused relu6 kernel, which loses NaN."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    if sound.is_scalar(min) and sound.is_scalar(max) and (min, max) == (0, 6):
        x = np.fmax(x, 0)
    return sound.clip_by_value(x, min, max)
