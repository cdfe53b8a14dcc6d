"""The call waits for the last chunk to finish, and an empty result has no chunks."""

import threading

import sound


def maximum(x, y):
    result = sound.maximum(x, y)
    if result.size == 0:
        threading.Event().wait()
    return result
