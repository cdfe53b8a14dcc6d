"""The last axis gets its two widths the wrong way round."""

import sound


def pad(x, widths, mode):
    return sound.pad(x, (*widths[:-1], widths[-1][::-1]) if widths else widths, mode)
