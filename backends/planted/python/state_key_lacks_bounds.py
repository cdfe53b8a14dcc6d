"""The operator for two Python bounds is cached by shape and dtype alone."""

import sound

operators = {}


def clip_by_value(x, min, max):
    if sound.is_scalar(min) and sound.is_scalar(max):
        min, max = operators.setdefault((x.shape, x.dtype), sound.bounded(x, min, max)[1:])
    return sound.clip_by_value(x, min, max)
