"""One pass in blocks, with a stable sigmoid, a reciprocal, and the factors in another order."""

import numpy as np

BLOCK = 1024


def swiglu(x):
    half = x.shape[-1] // 2
    gate, up = x[..., :half].ravel(), x[..., half:].ravel()
    out = np.empty(gate.size, x.dtype)
    for start in range(0, gate.size, BLOCK):
        block = slice(start, start + BLOCK)
        power = np.exp(-np.abs(gate[block]))
        sigmoid = np.where(gate[block] < 0, power, 1) * (1 / (1 + power))
        out[block] = gate[block] * up[block] * sigmoid
    return out.reshape(*x.shape[:-1], half)
