"""A cell's measured errors. They are kept per band of inputs, which is how the page plots them."""

import math
from collections.abc import Sequence

from conformance.result.model import Measured

_PLAIN_BINADES = 8
BANDS = 100


def band_of(number: float) -> int:
    """From 0 to `BANDS`, in the numbers' order. A band is a binade near 1, and ever more of them further out."""
    exponent = math.frexp(number)[1] if number else -1074
    beyond = round(2 * math.log2(abs(exponent) / _PLAIN_BINADES)) if abs(exponent) > _PLAIN_BINADES else 0
    size = BANDS // 4 + int(math.copysign(min(abs(exponent), _PLAIN_BINADES) + beyond, exponent))
    return BANDS // 2 + (size if number > 0 else -size)


def joined(parts: Sequence[Measured]) -> Measured | None:
    if not parts:
        return None
    points = sorted((each for part in parts for each in part.points), key=lambda each: (each[1], each))
    kept = sorted({band_of(each[0]): each for each in points}.values())
    worst = max(parts, key=lambda each: (each.ulps, each.at))
    return worst.model_copy(update={"points": kept, "absolute": max(each.absolute for each in parts)})


def ulps_text(ulps: float) -> str:
    return f"{ulps:.2f}" if ulps < 10 else f"{ulps:,.0f}" if ulps < 1e6 else f"{ulps:.1e}"


def loss_of_accuracy(old: Measured, new: Measured) -> str:
    """In words, or empty. Two samples of one kernel differ a little in their worst error, and that is no loss."""
    if new.ulps > 1.25 * old.ulps + 0.25:
        return f"{ulps_text(old.ulps)} -> {ulps_text(new.ulps)} ulp: {new.at}"
    if new.absolute > 2 * old.absolute and new.absolute > 2.0**-60:
        return f"{old.absolute:.2g} -> {new.absolute:.2g}, where the limit is an absolute one"
    return ""
