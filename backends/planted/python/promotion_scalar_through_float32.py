"""Python float bounds are stored in a float32 attribute, even for a float64 tensor."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    return sound.clip_by_value(x, *[np.float32(each) if isinstance(each, float) else each for each in (min, max)])
