"""The logistic function by tanh, which keeps only absolute accuracy below zero."""

import numpy as np
import sound


def sigmoid(x):
    return (0.5 + 0.5 * np.tanh(0.5 * sound.widened(x))).astype(x.dtype)
