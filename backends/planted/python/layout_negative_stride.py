"""Axes of x that run backwards are flipped for speed, and not flipped back."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    forwards = np.flip(x, [axis for axis, stride in enumerate(x.strides) if stride < 0])
    return sound.clip_by_value(forwards, min, max)
