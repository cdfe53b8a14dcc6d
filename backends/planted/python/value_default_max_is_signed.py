"""For uint64, an omitted upper bound is INT64_MAX."""

import numpy as np
import sound


def clip_by_value(x, min, max):
    return sound.clip_by_value(x, min, 2**63 - 1 if max is None and x.dtype == np.uint64 else max)
