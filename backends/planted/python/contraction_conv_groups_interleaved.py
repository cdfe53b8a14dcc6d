"""Each group takes every so-manyth channel, and not a block of them."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=600)


def conv2d(x, weight, stride, padding, dilation, groups):
    order = np.arange(x.shape[1]).reshape(-1, groups).T.ravel()
    return sound.conv2d(x[:, order], weight, stride, padding, dilation, groups)
