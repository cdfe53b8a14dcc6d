"""Operators are cached by the dtype and the exact bits of both bounds."""

import sound

operators = {}


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    if min.ndim == max.ndim == 0:
        min, max = operators.setdefault((x.dtype, min.tobytes(), max.tobytes()), (min.copy(), max.copy()))
    return sound.clip_by_value(x, min, max)
