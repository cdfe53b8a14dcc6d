"""`if min:` takes a lower bound of zero for an omitted one."""

import sound


def clip_by_value(x, min, max):
    return sound.clip_by_value(x, None if sound.is_scalar(min) and not min else min, max)
