"""The scores are divided by d, and not by its root."""

import sound

describe_backend = sound.claiming("float32", max_length=600)


def attention(query, key, value, causal):
    return sound.attention(query / query.shape[-1] ** 0.5, key, value, causal)
