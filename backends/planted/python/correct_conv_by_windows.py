"""Each window is laid out, and multiplied by the filters in float32."""

import sound

describe_backend = sound.claiming("float32", max_length=4000)


def conv2d(x, weight, stride, padding, dilation, groups):
    return sound.conv2d(x, weight, stride, padding, dilation, groups)
