"""Pools: for each operand, values that make a defined call in any combination.

One element on which the dialect is open lets a backend refuse a whole call. Drawing from pools avoids that
for any shapes, without a look at the values drawn.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from conformance.model.dtypes import Array
from conformance.reference.allowed import Allowed
from conformance.reference.plan import Plan

Tiers = Sequence[Array] | None  # an operand's candidates, in groups that are admitted in turn; None if omitted
_MOST_COMBINATIONS = 1 << 21


def undefined(plan: Plan, operands: Sequence[Array | None]) -> Array:
    """Which elements let a backend refuse the call. Each is taken alone in its dimensions."""
    # Values are moved into their operand's range afterwards.
    own = {each.rule for each in plan.spec.special}
    plan = replace(plan, rules=tuple(each for each in plan.rules if each.name in own))
    if not _may_be_undefined(plan):
        return np.zeros((), bool)
    with np.errstate(all="ignore"):
        mask = Allowed.of_single_elements(plan, operands).undefined()
    return mask.reshape(mask.shape[: max(mask.ndim - len(plan.spec.signature.indices), 0)])


def make_pools(plan: Plan, candidates: Sequence[Tiers], seeds: Sequence[Array | None]) -> list[tuple[Array, int]]:
    """Per operand: its values, and how many of them, at the front, are of the first tier.

    The pools grow from the first of the `seeds`, tuples of values, that is defined.
    """
    given = [position for position, tiers in enumerate(candidates) if tiers is not None]
    tiers = {position: candidates[position] or () for position in given}
    is_converted = any(tiers[at][0].dtype != plan.compute.numpy for at in given if at in plan.spec.promoted)
    if plan.verdict or not (is_converted or _has_open_rule(plan)):
        return [(np.concatenate(each), len(each[0])) if each else (np.zeros(1, bool), 1) for each in candidates]
    start = int(np.argmin(np.atleast_1d(undefined(plan, seeds))))
    pools = [None if seed is None else seed[start : start + 1] for seed in seeds]
    firsts = [1] * len(pools)
    most = int(_MOST_COMBINATIONS ** (1 / max(len(given), 3))) if len(given) > 3 else None
    for tier in range(len(tiers[given[0]])):
        for position in given:
            offered = tiers[position][tier][: most and most // len(tiers[position])]
            trial = [offered if at == position else pool for at, pool in enumerate(pools)]
            mask = undefined(plan, [_on_axis(pool, at, len(pools)) for at, pool in enumerate(trial)])
            if mask.any():
                others = tuple(axis for axis in range(-mask.ndim, 0) if axis != position - len(pools))
                offered = offered[~np.broadcast_to(mask.any(axis=others), len(offered))]
            pools[position] = pool = np.concatenate([pools[position], offered])
            if not tier:
                firsts[position] = len(pool)
    return [(np.zeros(1, bool) if pool is None else pool, first) for pool, first in zip(pools, firsts, strict=True)]


def _may_be_undefined(plan: Plan) -> bool:
    """A rule can make it so, or a single value that must be converted."""
    return not plan.verdict and (
        _has_open_rule(plan) or any(each.is_rank0 and each.dtype is not plan.compute for each in plan.types)
    )


def _has_open_rule(plan: Plan) -> bool:
    return bool(plan.spec.scoping.calls) or any(rule.lets_refuse for rule in plan.rules)


def _on_axis(values: Array | None, axis: int, rank: int) -> Array | None:
    return None if values is None else values.reshape([-1 if each == axis else 1 for each in range(rank)])
