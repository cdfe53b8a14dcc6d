"""A causal query sees one key too many."""

import sound

describe_backend = sound.claiming("float32", max_length=600)


def attention(query, key, value, causal):
    return sound.softmax(sound.scores(query, key, causal, shift=1), -1) @ value
