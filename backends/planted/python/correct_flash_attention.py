"""Keys come in blocks, with a running greatest score, and the division comes last."""

import numpy as np
import sound

describe_backend = sound.claiming("float32", max_length=4000)


def attention(query, key, value, causal):
    scores, top, total, result = sound.scores(query, key, causal), np.finfo(query.dtype).min, 0, 0
    for keys in np.array_split(np.arange(key.shape[-2]), min(key.shape[-2], 12)):
        earlier, top = top, np.maximum(top, scores[..., keys].max(-1, keepdims=True))
        weights, shrink = np.exp(scores[..., keys] - top), np.exp(earlier - top)
        total = total * shrink + weights.sum(-1, keepdims=True)
        result = result * shrink + weights @ value[..., keys, :]
    return result / total
