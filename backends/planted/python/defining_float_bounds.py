"""As TF.js on Node did: Python bounds become float32 tensors, which the kernel then refuses beside another dtype."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    min, max = [np.float32(each) if sound.is_scalar(each) else each for each in (min, max)]
    if any(each is not None and each.dtype != x.dtype for each in (min, max)):
        raise TypeError("the inputs must have one dtype")
    return sound.clip_by_value(x, min, max)
