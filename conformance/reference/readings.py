"""The values that a backend may see in an operand, once it is converted to the dtype of the computation."""

from dataclasses import dataclass, field

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT64, Array, bits_of, dtype_of
from conformance.reference.elements import where
from conformance.reference.evaluate import saturated
from conformance.reference.plan import Concern, Plan, engine_picks, may_flush
from conformance.spec.dialect import OPEN, REFUSE


@dataclass(slots=True)
class Readings:
    values: list[Array | None]  # the usual one first
    concerns: list[Concern] = field(default_factory=list)
    is_rounded_scalar: bool = False


def read_operand(plan: Plan, position: int, given: Array | None) -> Readings:
    compute = plan.compute
    if given is None or plan.is_exact or position not in plan.spec.promoted or given.dtype == compute.numpy:
        return Readings([given])
    converted = exact.convert(given, compute)
    if "issignalling" in plan.spec.scoping.functions and compute.is_float:
        # A conversion may leave a NaN signalling, so the rules must see it so.
        lowest_nan = (bits_of(exact.convert(np.array([np.inf]), compute)) + 1).view(compute.numpy)
        converted = where(exact.is_signalling(given), lowest_nan, converted)
    is_scalar = plan.types[position].form == "scalar"
    if not (is_scalar or plan.types[position].is_rank0):
        return Readings([converted])
    kept = exact.survives(given, compute)
    if kept.all():
        return Readings([converted])
    readings = Readings([converted])
    if compute.is_float:
        beyond = ~exact.is_finite(converted) & exact.is_finite(given)
        if is_scalar:
            readings.is_rounded_scalar = True
        if is_scalar and "either" in engine_picks(plan.answers, "scalar-rounding", compute):
            readings.values.append(where(kept, converted, exact.neighbour(converted, _lies_above(given, converted))))
    else:
        beyond = ~exact.fits(given, compute)
        _add_concern(plan, readings, "fractional-scalar", ~kept & ~beyond)
    picks = _add_concern(plan, readings, "out-of-range-scalar", beyond)
    if "saturate" in picks or "exact" in picks:
        others: list[Array | None] = [saturated(given, compute)] if "saturate" in picks else []
        others += [given] if "exact" in picks and not compute.is_float and not exact.is_float(given) else []
        readings.values = others + (readings.values if "wrap" in picks or not others else readings.values[1:])
    return readings


def with_flushing(plan: Plan, given: Array | None, readings: list[Array | None]) -> list[Array | None]:
    """Also with subnormals read as zero, before or after the conversion, where the dialect lets them."""
    more: list[Array | None] = []
    for values in readings:
        if given is not None and values is not None and exact.is_float(values):
            tiny = flushable(plan, given) | flushable(plan, values)
            if tiny.any():
                more.append(where(tiny, where(exact.sign_bit(values), np.array(-0.0), np.array(0.0)), values))
        elif given is not None and values is not None and (tiny := flushable(plan, given)).any():
            more.append(where(tiny, np.zeros_like(values), values))
    return readings + more


def flushable(plan: Plan, values: Array) -> Array:
    if exact.is_float(values) and may_flush(plan, dtype_of(values)):
        return exact.is_subnormal(values)
    return np.zeros((), bool)


def _add_concern(plan: Plan, readings: Readings, rule: str, mask: Array) -> tuple[str, ...]:
    if not mask.any():
        return ()
    picks = engine_picks(plan.answers, rule, plan.compute)
    readings.concerns.append(Concern(rule, mask, picks))
    return () if set(picks) <= {OPEN, REFUSE} else picks


def _lies_above(given: Array, converted: Array) -> Array:
    wide = exact.convert(converted, FLOAT64)
    # Python compares its integers with floats exactly.
    return np.asarray(given > wide if exact.is_float(given) else given.astype(object) > wide.astype(object), bool)
