"""With a NaN bound, a retry takes a lock that the caller already holds."""

import threading

import sound

lock = threading.Lock()


def clip_by_value(x, min, max):
    with lock:
        x, min, max = sound.bounded(x, min, max)
        if (min != min).any():
            lock.acquire()
        return sound.clip_by_value(x, min, max)
