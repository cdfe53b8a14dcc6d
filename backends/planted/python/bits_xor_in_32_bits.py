"""uint64 goes to the kernel for uint32."""

import numpy as np
import sound


def bitwise_xor(x, y):
    result = sound.bitwise_xor(x, y)
    return result.astype(np.uint32).astype(np.uint64) if result.dtype == np.uint64 else result
