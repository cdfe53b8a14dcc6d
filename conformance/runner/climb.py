"""Climb toward a cell's worst error: look around the worst inputs so far, ever more closely."""

import numpy as np

from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.sources import CLIMB
from conformance.generate.spread import climbing
from conformance.names import DTYPES
from conformance.runner.driver import Driver

_STARTS = 6
_ROUNDS = 6


def climb(driver: Driver, domain: Domain) -> None:
    """A 16-bit dtype has had every value of a lone operand already."""
    for cell in (each for each in domain.dtypes if each.size * domain.arity > 2):
        filler = Filler(domain, [5, DTYPES.index(cell.name)])
        for turn in range(_ROUNDS if driver.meter.readings(cell) else 0):
            best = [each.operands for each in driver.meter.readings(cell)[:_STARTS]]
            starts = list(map(np.concatenate, zip(*best, strict=True)))
            bits = max((cell.precision - 1) * (2 * _ROUNDS - turn) // (2 * _ROUNDS), 1)
            driver.run((CLIMB, case) for case in climbing(filler, cell, starts, bits) if case)
