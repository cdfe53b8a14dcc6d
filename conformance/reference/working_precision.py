"""The precisions that a dialect may let a kernel work in, from the strictest to the laxest."""

from dataclasses import replace

from conformance.model.dtypes import FLOAT32, DType
from conformance.reference.bounds import Precision
from conformance.reference.plan import Plan, engine_picks, may_flush

RULE = "working-precision"
_FACTOR_BITS = {"tf32": 11, "bfloat16": 8}


def options_for(dtype: DType) -> tuple[str, ...]:
    if dtype.is_float and dtype.size == 2:
        return "float32", "float32-sums", "own"
    return ("float32", *_FACTOR_BITS) if dtype is FLOAT32 else ()


def with_option(plan: Plan, *options: str) -> Plan:
    return replace(plan, answers=plan.answers.with_pick(RULE, *options))


def precision_of(plan: Plan, overflows: bool = False) -> Precision:
    """`overflows`: steps have the range of a 16-bit dtype, though the op accumulates."""
    dtype, picks = plan.compute, engine_picks(plan.answers, RULE, plan.compute)
    flushes_below = dtype.smallest_normal if may_flush(plan, dtype) else 0.0
    if dtype.size > 2:
        bits = min((_FACTOR_BITS[each] for each in picks if each in _FACTOR_BITS), default=0)
        return Precision(dtype, flushes_below, factor_bits=bits * (dtype is FLOAT32))
    if set(picks) == {"float32"}:
        return Precision(FLOAT32, flushes_below)
    has_wide_range = plan.spec.accumulates and not overflows
    return Precision(dtype, flushes_below, has_wide_sums="own" not in picks, has_wide_range=has_wide_range)


def may_overflow_early(plan: Plan) -> bool:
    """A narrow accumulator may then give an infinity or NaN. It is no excuse for a finite value, such as 1 / inf."""
    is_narrow = plan.is_approximate and plan.spec.accumulates and plan.compute.highest < FLOAT32.highest / 2
    return is_narrow and not plan.spec.program and "own" in engine_picks(plan.answers, RULE, plan.compute)
