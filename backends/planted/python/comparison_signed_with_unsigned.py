"""int32 with uint32 is compared as C does it, in uint32."""

import numpy as np
import sound


def less(x, y):
    if {str(getattr(each, "dtype", "")) for each in (x, y)} == {"int32", "uint32"}:
        return x.astype(np.uint32) < y.astype(np.uint32)
    return sound.less(x, y)
