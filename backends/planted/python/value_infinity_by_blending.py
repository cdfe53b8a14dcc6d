"""A branch-free blend multiplies the loser by zero, which makes NaN of an infinity."""

import sound


def maximum(x, y):
    x, y = sound.promoted(x, y)
    return x * (x > y) + y * ~(x > y)
