"""Turn recipes into cases, with random values or with given tuples of them."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from conformance import limits
from conformance.generate import edges
from conformance.generate.domain import Domain
from conformance.generate.pools import make_pools, undefined
from conformance.generate.recipe import Recipe
from conformance.model import exact
from conformance.model.case import Case, Operand, omitted, operand
from conformance.model.dtypes import Array, DType
from conformance.model.literal import tiled
from conformance.reference.plan import Plan

# Large tensors repeat a block of this length. A prime, so that no block of a kernel's lines up with it.
PERIOD = 4099
_RANDOM_CANDIDATES = 48
_SAMPLED_TUPLES = 4096
# From call to call, the share of values that are not ordinary. None stands for about one per tensor.
_EDGE_SHARES = (0.5, 0.0, None, 0.9, None, 0.2, 1.0)
_TABLE_HALF = 512  # no pool has more values of one kind


class Filler:
    def __init__(self, domain: Domain, seed: Sequence[int]) -> None:
        self.domain = domain
        self.rng = np.random.default_rng(list(seed))
        self._pools: dict[object, list[Array]] = {}
        self._pools_by_slots: dict[object, list[Array]] = {}  # the same ones, found without making a plan

    def skeleton(self, recipe: Recipe, cell: DType) -> Case:
        """A case of no calls, with the recipe's signature."""
        domain = self.domain
        operands = [
            Operand(slot.form, np.empty((0, *slot.shape), domain.slot_dtype(position, slot, cell).numpy), slot.layout)
            for position, slot in enumerate(recipe.slots)
        ]
        return domain.spec.call(operands, self._attributes(recipe, cell))

    def random(self, recipe: Recipe, cell: DType, count: int, pool: int = 0, plain: bool = False) -> Case:
        """Defined calls. Pool 0 has every ordinary value; each other one is built around some edge values."""
        attributes = self._attributes(recipe, cell)
        tables = self._tables(recipe, cell, pool, attributes.get(self.domain.spec.target))
        sizes = tuple([0 if slot.form == "omitted" else math.prod(slot.shape) for slot in recipe.slots])
        picks, end = self._picks(count, sizes, plain), 0
        operands = []
        for position, (slot, size, table) in enumerate(zip(recipe.slots, sizes, tables, strict=True)):
            if slot.form == "omitted":
                operands.append(omitted(count))
                continue
            start, end = end, end + count * min(size, PERIOD)
            data = table.take(picks[start:end])
            if size > PERIOD:
                data = data.reshape(count, 1, -1).repeat(-(-size // PERIOD), axis=1).reshape(count, -1)[:, :size]
                if not plain and self.domain.spec.signature.is_elementwise:
                    # What is left over after the blocks is too short to meet a NaN, or a limit, by chance.
                    data[:, -1 - (position + size) % len(sizes)] = table[np.argmax(exact.widened(table))]
            operands.append(operand(slot.form, data.reshape((count, *slot.shape)), slot.layout))
        return self.domain.within_ranges(self.domain.spec.call(operands, attributes))

    def packed(self, recipe: Recipe, cell: DType, columns: Sequence[Array | None], defined: bool = True) -> Case | None:
        """Given values, which are repeated or cut to fill each tensor.

        Each column is (calls, elements), or (calls, 1) for a single value; either length may be 1, to repeat.
        Undefined elements are replaced by a defined one of the same call, and calls with none are dropped.
        With `defined` false, only the calls that have an undefined element are kept.
        """
        case = self.skeleton(recipe, cell)
        given = [column for column in columns if column is not None]
        count, length = max(len(column) for column in given), max(column.shape[1] for column in given)
        columns = [_stretched(each, length) for each in columns]
        mask = undefined(self.domain.reference.plan(case), columns)
        kept: Array | slice = slice(None)
        picks = None
        if not defined or mask.any():
            mask = np.broadcast_to(mask, (count, length))
            kept = np.flatnonzero(~mask.all(axis=1) if defined else mask.any(axis=1))
            mask, count = mask[kept], len(kept)
            if not count:
                return None
            if defined and mask.any():
                picks = np.where(mask, np.argmin(mask, axis=1)[:, None], np.arange(length))
        operands = []
        for blank, column in zip(case.operands, columns, strict=True):
            if column is None:
                operands.append(omitted(count))
                continue
            data = column[kept] if len(column) > 1 else column.repeat(count, axis=0)
            if picks is not None and data.shape[1] > 1:
                data = np.take_along_axis(data, picks, axis=1)
            if data.shape[1] != blank.size:
                data = data[:, tiled(np.arange(data.shape[1]), (blank.size,))]
            operands.append(operand(blank.form, data.reshape(count, *blank.shape), blank.layout))
        return self.domain.within_ranges(case.with_operands(operands))

    def defined_tuples(self, recipe: Recipe, cell: DType, columns: Sequence[Array]) -> list[Array]:
        """Of tuples given as one flat array per operand, those that are defined."""
        mask = undefined(self.domain.reference.plan(self.skeleton(recipe, cell)), columns)
        return [column[~np.broadcast_to(mask, column.shape)] for column in columns] if mask.any() else list(columns)

    def _attributes(self, recipe: Recipe, cell: DType) -> Mapping[str, Any]:
        return self.domain.attributes(recipe.attributes, cell, recipe.slots[self.domain.leader].shape)

    def _picks(self, count: int, sizes: tuple[int, ...], plain: bool) -> Array:
        """Places in a table, for one operand after another."""
        thresholds, lengths, total = _draws(count, sizes)
        # A draw's high bits choose the kind of value, and its low bits choose the value.
        drawn = self.rng.bit_generator.random_raw(total).view(np.int64)
        picks = drawn & (2 * _TABLE_HALF - 2)
        if not plain:
            picks += (drawn < thresholds.repeat(lengths)).astype(np.int64)
        return picks

    def _tables(self, recipe: Recipe, cell: DType, number: int, target: DType | None) -> list[Array]:
        key = (number, cell, target, *[(slot.form, slot.dtype, not slot.shape) for slot in recipe.slots])
        if key not in self._pools_by_slots:
            self._pools_by_slots[key] = self._pools_for(self.skeleton(recipe, cell), cell, number)
        return self._pools_by_slots[key]

    def _pools_for(self, case: Case, cell: DType, number: int) -> list[Array]:
        """Per operand, a table with ordinary values at its even places, and the others at its odd ones."""
        plan = self.domain.reference.plan(case)
        signature = [(each.form in ("scalar", "omitted") and each.form, each.data.dtype) for each in case.operands]
        key = (number, plan.compute, plan.result, plan.verdict, cell, *signature)
        if key not in self._pools:
            self._pools[key] = [
                values[_table_places(len(values), ordinary)]
                for values, ordinary in self._new_pools(plan, case, cell, number)
            ]
        return self._pools[key]

    def _new_pools(self, plan: Plan, case: Case, cell: DType, number: int) -> list[tuple[Array, int]]:
        candidates: list[list[Array] | None] = []
        seeds: list[Array | None] = []
        for position, blank in enumerate(case.operands):
            if blank.form == "omitted":
                candidates.append(None)
                seeds.append(None)
                continue
            dtype = self.domain.own_dtype(position, cell) if blank.form == "scalar" else blank.dtype
            core = edges.core_edges(dtype)
            rare = [core, core, self.domain.edges(dtype), edges.random_values(dtype, _RANDOM_CANDIDATES, self.rng)]
            tiers = [edges.ordinary(dtype), np.concatenate(rare)]
            if blank.form == "scalar":
                own = edges.carrier(dtype) is blank.dtype
                tiers = [
                    exact.convert(tier, blank.dtype) if own else edges.as_scalars(tier, blank.dtype) for tier in tiers
                ]
            candidates.append(tiers)
            seeds.append(self._seeds(tiers, position, number))
        return make_pools(plan, candidates, seeds)

    def _seeds(self, tiers: list[Array], position: int, number: int) -> Array:
        if number:
            return np.asarray(self.rng.choice(np.concatenate(tiers), 64))
        # Near the middle, so that a bound on one operand by another leaves both a good range.
        middle = len(tiers[0]) // 2 - 4 + position
        seeds = tiers[0].take(np.concatenate([[max(middle, 0)], self.rng.integers(len(tiers[0]), size=63)]))
        seeds[-1 - position] = 0  # no ordinary value is, and some operands may be nothing else
        return seeds


def _stretched(column: Array | None, length: int) -> Array | None:
    is_short = column is not None and 1 < column.shape[1] < length
    return column[:, tiled(np.arange(column.shape[1]), (length,))] if column is not None and is_short else column


@lru_cache(maxsize=1024)
def _table_places(length: int, ordinary: int) -> Array:
    halves = np.arange(ordinary), np.arange(ordinary if length > ordinary else 0, length)
    return np.stack([tiled(half, (_TABLE_HALF,)) for half in halves], axis=1).reshape(-1)


@lru_cache(maxsize=4096)
def _draws(count: int, sizes: tuple[int, ...]) -> tuple[Array, Array, int]:
    """For each operand and call: below what a draw gives an edge, and how many draws there are. Then their total."""
    shares = [[1 / (size + 1) if share is None else share for share in _EDGE_SHARES] for size in sizes]
    thresholds = np.array([[min(int((share - 0.5) * 2**64), 2**63 - 1) for share in row] for row in shares])
    lengths = np.minimum(sizes, PERIOD).repeat(count)
    return thresholds[:, np.arange(count) % len(_EDGE_SHARES)].reshape(-1), lengths, int(lengths.sum())


def cross(columns: Sequence[Array]) -> list[Array]:
    """Every combination, as one flat array per column. Of many columns, a sample."""
    lengths = [len(column) for column in columns]
    if len(columns) > limits.OPERANDS:
        return [np.random.default_rng(at).choice(each, _SAMPLED_TUPLES) for at, each in enumerate(columns)]
    shape = (math.prod(lengths),)
    return [tiled(column.repeat(math.prod(lengths[at + 1 :])), shape) for at, column in enumerate(columns)]


def pairwise(columns: Sequence[Array], cores: Sequence[Array]) -> list[Array]:
    """Fewer combinations: those of the core values, and each other value against every core value of one operand."""
    parts = [cross(cores)]
    for varied in range(len(columns)):
        for partner in range(len(columns)):
            if partner != varied or len(columns) == 1:
                pair = cross([columns[varied], cores[partner]] if partner != varied else [columns[varied]])
                turn = np.arange(len(pair[0]))
                parts.append(
                    [
                        pair[0] if at == varied else pair[1] if at == partner else core[turn // 3 % len(core)]
                        for at, core in enumerate(cores)
                    ]
                )
    return [np.concatenate(column) for column in zip(*parts, strict=True)]
