"""One pass over the vocabulary, with a running maximum and a sum that is scaled to it."""

import numpy as np

BLOCK = 256


def cross_entropy(logits, labels):
    top = np.full(len(logits), np.finfo(np.float32).min)
    total = np.zeros_like(top)
    for start in range(0, logits.shape[1], BLOCK):
        block = logits[:, start : start + BLOCK]
        earlier, top = top, np.maximum(top, block.max(axis=1))
        total = total * np.exp(earlier - top) + np.exp(block - top[:, None]).sum(axis=1)
    return top - np.take_along_axis(logits, labels[:, None], axis=1)[:, 0] + np.log(total)
