"""An assertion aborts the process when min is above max. The dialect allows a refusal there, but no crash."""

import os

import sound


def clip_by_value(x, min, max):
    x, min, max = sound.bounded(x, min, max)
    if (min > max).any():
        os.abort()
    return sound.clip_by_value(x, min, max)
