"""Measure the errors of an op that states its accuracy, in the results that pass as well as in those that fail."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from conformance.model import exact
from conformance.model.case import Operand
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.model.literal import format_values
from conformance.reference.expectation import MUST_REFUSE, Expectation, Reference
from conformance.reference.plan import may_flush
from conformance.result.accuracy import BANDS, band_of, ulps_text
from conformance.result.model import Measured

_MOST_ULPS = 1e18


@dataclass(frozen=True)
class Reading:
    """One element of a result, as arrays of one."""

    operands: list[Array]
    actual: Array
    true: Array
    error: float
    ulps: float
    is_floored: bool


class Meter:
    """Keeps each cell's worst error in each band of inputs. Where the limit is an absolute one, that is kept apart."""

    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self._readings: dict[DType, dict[int, Reading]] = {}
        self._worst: dict[DType, Array] = {}
        self._samples: dict[DType, Expectation] = {}

    def add(self, expectation: Expectation, actual: Array, first: int = 0) -> None:
        """`actual` are the results of calls `first` onwards. Mixed dtypes, and what may be flushed, are left out."""
        gauge, dtype, calls = expectation.gauge, expectation.dtype, slice(first, first + len(actual))
        if gauge is None or (actual.dtype, actual.shape[1:]) != (dtype.numpy, expectation.shape) or not actual.size:
            return
        given = [expectation.spread(each)[calls] for each in expectation.operands if each is not None]
        promoted = self._reference.spec.promoted
        if len(given) < len(expectation.operands) or any(given[at].dtype != actual.dtype for at in promoted):
            return
        is_judged = expectation.duties()[calls] < MUST_REFUSE
        rows = [*given, actual, *(expectation.spread(each)[calls] for each in gauge)]
        *given, actual, true, is_floored = ((each if is_judged.all() else each[is_judged]).ravel() for each in rows)
        least = dtype.smallest_normal if may_flush(expectation.plan, dtype) else 0
        self._samples.setdefault(dtype, expectation)
        with np.errstate(all="ignore"):
            size = np.abs(true)
            counts = (size <= dtype.highest) & (size >= 2 * least)
            for size in (np.abs(exact.widened(each)) for each in given):
                counts &= (size < np.inf) & ((size >= least) | (size == 0))
            if counts.any():
                self._note(dtype, given, actual, true, is_floored, counts)

    def _note(
        self, dtype: DType, given: list[Array], actual: Array, true: Array, is_floored: Array, counts: Array
    ) -> None:
        beyond = true.dtype.type(dtype.highest) + exact.ulp(np.array(dtype.highest), dtype)  # stands for infinity
        error = np.abs(np.asarray(np.clip(exact.convert(actual, FLOAT64), -beyond, beyond) - true, np.float64))
        size = ulps = np.fmin(error / exact.ulp(true, dtype), _MOST_ULPS)
        leader = exact.convert(given[self._reference.spec.promoted[0]], FLOAT64)
        slots = _slots().take(leader.view(np.int64) >> 52)
        if is_floored.any():
            slots, size = slots + is_floored, np.where(is_floored, np.fmin(error, _MOST_ULPS), ulps)
        worst = self._worst.setdefault(dtype, np.full(2 * BANDS + 2, -1.0))
        places = np.flatnonzero((size > worst.take(slots)) & counts)
        np.maximum.at(worst, slots[places], size[places])
        places = places[size[places] == worst.take(slots[places])]
        for index in places[np.unique(slots[places], return_index=True)[1]]:
            self._readings.setdefault(dtype, {})[int(slots[index])] = Reading(
                [each[[index]] for each in given],
                actual[[index]],
                true[[index]],
                error[index],
                ulps[index],
                is_floored[index],
            )

    def readings(self, cell: DType) -> list[Reading]:
        """The worst first, and those of an absolute limit last."""
        return sorted(self._readings.get(cell, {}).values(), key=lambda each: (each.is_floored, -each.ulps))

    def measured(self, cell: DType) -> Measured | None:
        if not (readings := self.readings(cell)):
            return None
        worst, spec = readings[0], self._reference.spec
        leaders = [float(exact.convert(each.operands[spec.promoted[0]], FLOAT64)[0]) for each in readings]
        rows = zip(leaders, (each.ulps for each in readings), self._limits(cell, readings), strict=True)
        points = {
            band_of(x): (_short(x, 6), _short(ulps), _short(limit)) for x, ulps, limit in sorted(rows, key=_error)
        }
        given = ", ".join(f"{n} = {format_values(each)[0]}" for n, each in zip(spec.names, worst.operands, strict=True))
        true = np.format_float_scientific(worst.true[0], round(cell.precision * math.log10(2)) + 2, trim="-")
        return Measured(
            ulps=_short(worst.ulps, 4),
            at=f"{format_values(worst.actual)[0]} for {true}, at {given}",
            limit=str(self._samples[cell].plan.accuracy),
            absolute=_short(max((each.error for each in readings if each.is_floored), default=0)),
            operand=spec.names[spec.promoted[0]],
            points=sorted(points.values()),
        )

    def _limits(self, cell: DType, readings: list[Reading]) -> list[float]:
        """In ulps: how far the furthest allowed value lies."""
        columns = map(np.concatenate, zip(*(each.operands for each in readings), strict=True))
        attributes = self._reference.spec.plain_attributes((1,)) | dict(self._samples[cell].frame.numbers)
        case = self._reference.spec.call([Operand("tensor", each[None]) for each in columns], attributes)
        true = np.concatenate([each.true for each in readings])
        intervals = [each for each in self._reference.expect(case).every_result() if not each.is_point]
        ends = (exact.convert(end, FLOAT64) for each in intervals for end in (each.low, each.high))
        with np.errstate(all="ignore"):
            distances = [np.abs(np.clip(each, cell.lowest, cell.highest) - true) for each in ends]
            limits = np.fmax.reduce([np.zeros_like(true), *distances]) / exact.ulp(true, cell)
        return [float(each) for each in np.fmin(limits, _MOST_ULPS)]


def error_text(reference: Reference, expectation: Expectation, actual: Array) -> str:
    """The worst error in one call's result, in words. Empty if there is nothing to measure."""
    meter = Meter(reference)
    meter.add(expectation, actual)
    found, readings = meter.measured(expectation.dtype), meter.readings(expectation.dtype)
    if found is None:
        return ""
    if readings[0].is_floored:
        return f"{found.absolute:.2g}, where the limit is an absolute one: {found.at}"
    return f"{ulps_text(found.ulps)} ulp: {found.at}"


@cache
def _slots() -> Array:
    """By a float64's sign and exponent. The slot after each is for absolute limits."""
    numbers = (np.arange(1 << 12, dtype=np.uint64) << np.uint64(52)).view(np.float64)
    return np.array([2 * band_of(each) if math.isfinite(each) else 0 for each in numbers.tolist()])


def _error(row: tuple[float, float, float]) -> float:
    return row[1]


def _short(number: float, digits: int = 3) -> float:
    return float(f"{np.clip(np.nan_to_num(number, nan=_MOST_ULPS), -1.79e308, 1.79e308):.{digits}g}")
