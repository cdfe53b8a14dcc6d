"""Python float bounds are cached once converted, and the key lacks the dtype that they were converted to."""

import sound

operators = {}


def clip_by_value(x, min, max):
    if isinstance(min, float) and isinstance(max, float) and x.dtype.kind == "f":
        min, max = operators.setdefault(repr((min, max)), sound.bounded(x, min, max)[1:])
    return sound.clip_by_value(x, min, max)
