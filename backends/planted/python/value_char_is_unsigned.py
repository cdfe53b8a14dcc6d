"""int8 is held in `char`, which is unsigned on ARM."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    operands = sound.bounded(x, min, max)
    if x.dtype == np.int8:
        operands = [each.view(np.uint8) for each in operands]
    return sound.clip_by_value(*operands).view(x.dtype)
