"""An integer with a float is refused, and so is uint64 with a signed integer."""

import sound


def minimum(x, y):
    result = sound.minimum(x, y)
    if result.dtype.kind == "f" and any(not sound.is_scalar(each) and each.dtype.kind != "f" for each in (x, y)):
        raise TypeError("these dtypes do not promote")
    return result
