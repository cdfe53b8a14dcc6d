"""`reflect` repeats the edge, as `symmetric` does."""

import sound


def pad(x, widths, mode):
    return sound.pad(x, widths, "symmetric" if mode == "reflect" else mode)
