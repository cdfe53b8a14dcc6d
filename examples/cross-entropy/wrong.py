"""Its running maximum starts at zero, so a row of very negative logits underflows."""

import numpy as np

BLOCK = 256


def cross_entropy(logits, labels):
    top = np.zeros(len(logits), np.float32)
    total = np.zeros_like(top)
    for start in range(0, logits.shape[1], BLOCK):
        block = logits[:, start : start + BLOCK]
        earlier, top = top, np.maximum(top, block.max(axis=1))
        total = total * np.exp(earlier - top) + np.exp(block - top[:, None]).sum(axis=1)
    return top - np.take_along_axis(logits, labels[:, None], axis=1)[:, 0] + np.log(total)
