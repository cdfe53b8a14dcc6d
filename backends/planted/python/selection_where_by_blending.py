"""The operand that is not chosen is multiplied by zero, so its NaN or infinity comes through."""

import numpy as np
import sound


def where(condition, x, y):
    x, y = sound.promoted(x, y)
    chosen, other = np.where(condition, x, y), np.where(condition, y, x)
    return np.where(np.isfinite(other), chosen, chosen + other * np.zeros_like(other))
