"""0 - x gives +0 for +0."""


def negative(x):
    return 0 - x
