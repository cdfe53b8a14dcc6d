from typing import Annotated

import numpy as np


def attention(
    q: Annotated[np.ndarray, "float32[..., m, d]"],
    k: Annotated[np.ndarray, "float32[..., n, d]"],
    v: Annotated[np.ndarray, "float32[..., n, d]"],
):
    scores = np.einsum("...md,...nd->...mn", q, k) / np.sqrt(q.shape[-1])
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True) @ v
