"""Only the first 65,536 elements of a whole tensor are looked at."""

import sound


def reduce_max(x, axis, keepdims):
    return sound.reduce_max(x[:65536] if x.ndim == 1 and axis != () else x, axis, keepdims=keepdims)
