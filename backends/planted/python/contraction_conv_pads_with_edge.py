"""The padding repeats the edge of the image."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=600)


def conv2d(x, weight, stride, padding, dilation, groups):
    wider = np.pad(x, [(each, each) for each in (0, 0, *padding)], "edge")
    return sound.conv2d(wider, weight, stride, (0, 0), dilation, groups)
