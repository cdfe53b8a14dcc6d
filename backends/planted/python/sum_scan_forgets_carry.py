"""The sum of the earlier blocks is not carried past 1,024 elements."""

import numpy as np
import sound

describe_backend = sound.claiming("float32")


def cumulative_sum(x, axis):
    return np.concatenate([sound.cumulative_sum(each, axis) for each in np.split(x, [1024], axis)], axis)
