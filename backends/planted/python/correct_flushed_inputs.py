"""Subnormal operands are read as zero."""

import numpy as np
import sound


def flushed(operands):
    return [np.where(sound.is_subnormal(each), each * 0, each) for each in operands]


def minimum(x, y):
    return np.minimum(*flushed(sound.promoted(x, y)))


def clip_by_value(x, min, max):
    return sound.clip_by_value(*flushed(sound.bounded(x, min, max)))
