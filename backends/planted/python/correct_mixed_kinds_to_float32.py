"""An integer with a float gives float32, whatever their widths."""

import numpy as np
import sound


def maximum(x, y):
    result = sound.maximum(x, y)
    is_mixed = result.dtype.kind == "f" and any(not sound.is_scalar(each) and each.dtype.kind != "f" for each in (x, y))
    return result.astype(np.float32) if is_mixed else result
