"""From a million elements, four threads take n / 4 each, and nobody clips the rest."""

import sound


def kernel(x, min, max):
    out, shared = sound.clip_by_value(x, min, max), len(x) - len(x) % 4
    if len(x) >= 1_000_000:
        out[shared:] = x[shared:]
    return out


def clip_by_value(x, min, max):
    return sound.looped(kernel, sound.bounded(x, min, max))
