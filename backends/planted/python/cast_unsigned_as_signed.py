"""uint64 becomes a float by the signed instruction."""

import numpy as np
import sound


def cast(x, dtype):
    return (sound.bits(x) if x.dtype == np.uint64 and dtype.kind == "f" else x).astype(dtype)
