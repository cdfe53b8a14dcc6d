"""Shapes that do not broadcast end the process, where they should raise."""

import os

import numpy as np
import sound


def minimum(x, y):
    try:
        np.broadcast(x, y)
    except ValueError:
        os._exit(1)
    return sound.minimum(x, y)
