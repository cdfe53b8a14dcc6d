"""The result has the dtype of x, even when y is wider."""

import sound


def maximum(x, y):
    result = sound.maximum(x, y)
    return result if sound.is_scalar(x) else result.astype(x.dtype)
