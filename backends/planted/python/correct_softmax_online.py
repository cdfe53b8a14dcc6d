"""One pass keeps the greatest element so far, and rescales the sum whenever a block brings a greater."""

import numpy as np
import sound

describe_backend = sound.claiming("float32")


def softmax(x, axis):
    rows = np.moveaxis(x, axis, 0)
    top, total = np.full(rows.shape[1:], np.finfo(x.dtype).min), np.zeros(rows.shape[1:], x.dtype)
    for block in np.array_split(rows, min(len(rows), 40)) if len(rows) else ():
        earlier, top = top, np.maximum(top, block.max(0))
        total = total * np.exp(earlier - top) + np.exp(block - top).sum(0)
    return np.moveaxis(np.exp(rows - top) / total, 0, axis)
