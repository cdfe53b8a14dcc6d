"""Exhaustive sweeps: every tuple of operands, where there are no more than 2^32."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conformance.generate import edges
from conformance.generate.domain import Domain
from conformance.generate.fill import cross
from conformance.generate.pools import undefined
from conformance.generate.recipe import uniform
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.model.literal import tiled
from conformance.spec.op import Spec

_MOST_TUPLES = 1 << 32
_BLOCK_BYTES = 1 << 21
_APPROXIMATE_BLOCK = 1 << 16  # elements, so that the many arrays of its bounds stay in the cache
_TUPLES_PER_PART = 1 << 29


def sweep_parts(spec: Spec, dtype: str) -> int:
    """How many units of work a cell's sweep is. It depends on the spec alone, so that every shard agrees."""
    sizes = [_count(spec.own_dtype(position, BY_NAME[dtype])) for position in range(len(spec.names))]
    if not spec.signature.is_elementwise or sizes[spec.promoted[0]] > (_MOST_TUPLES if len(sizes) == 1 else 1 << 16):
        return 0
    return max(1, math.prod(sizes) // _TUPLES_PER_PART) if math.prod(sizes) <= _MOST_TUPLES else 1


@dataclass
class Block:
    case: Case | None
    tuples: int  # those that the case stands for, the undefined ones included
    defined: int


class CellSweep:
    """The leading operand runs along each row of a block, and the other operands change from row to row."""

    def __init__(self, domain: Domain, cell: DType) -> None:
        self.domain = domain
        self.cell = cell
        self.others = [position for position in range(domain.arity) if position != domain.leader]
        dtypes = [domain.own_dtype(position, cell) for position in self.others]
        is_whole = math.prod(map(_count, [cell, *dtypes])) <= _MOST_TUPLES
        self.rows = cross(
            [
                _values(each, 0, _count(each)) if is_whole or each.kind == "bool" else domain.edges(each)
                for each in dtypes
            ]
        )
        target = domain.spec.target
        self.attributes = [{target: each} for each in domain.targets()] if target else [{}]
        self.total = _count(cell) * (len(self.rows[0]) if self.rows else 1) * len(self.attributes)
        wholes = {1: "every value", 2: "every pair", 3: "every triple"}.get(domain.arity, "every tuple")
        self.description = wholes if is_whole else f"every {domain.spec.names[domain.leader]} against the edge grid"
        self.recipe = domain.fit(uniform(domain.arity, (1024,)))

    @property
    def is_possible(self) -> bool:
        return self.recipe is not None and not self.domain.budget.compiles_constants(self.recipe.slots)

    def blocks(self, part: int, parts: int) -> Iterator[Block]:
        most = _APPROXIMATE_BLOCK if self.domain.spec.is_approximate else _BLOCK_BYTES // max(self.cell.size, 2)
        elements = min(most, self.domain.claims.max_length)
        width = min(_count(self.cell), 1 << elements.bit_length() - 1)
        height, row_count = max(elements // width, 1), len(self.rows[0]) if self.rows else 1
        pieces = [(start, top) for start in range(0, _count(self.cell), width) for top in range(0, row_count, height)]
        along: Array = np.empty(0)
        along_start = -1
        for attributes in self.attributes:
            for start, top in pieces[len(pieces) * part // parts : len(pieces) * (part + 1) // parts]:
                if start != along_start:
                    along, along_start = _values(self.cell, start, width)[None], start
                columns = [rows[top : top + height, None] for rows in self.rows]
                columns.insert(self.domain.leader, along)
                yield self._block(columns, attributes)

    def _block(self, columns: list[Array], attributes: dict[str, DType]) -> Block:
        assert self.recipe is not None
        domain, slots = self.domain, self.recipe.slots
        columns = [
            exact.convert(c, edges.carrier(self.cell)) if s.form == "scalar" else c
            for c, s in zip(columns, slots, strict=True)
        ]
        shape = np.broadcast_shapes(*(column.shape for column in columns))
        operands = [Operand(s.form, c[None] if s.shape else c[:1, 0]) for s, c in zip(slots, columns, strict=True)]
        case = domain.spec.call(operands, domain.attributes(attributes, self.cell, operands[domain.leader].shape))
        plan = domain.reference.plan(case)
        mask = undefined(plan, columns)
        for position, column in enumerate(columns):
            mask = mask | domain.unclaimed_values(position, column)
        if plan.verdict or mask.all():
            return Block(None, math.prod(shape), 0)
        if mask.any() and mask.shape[-1] == 1:
            kept = ~mask[:, 0]
            columns = [column[kept] if at != domain.leader else column for at, column in enumerate(columns)]
        whole = np.broadcast_shapes(*(column.shape for column in columns))
        is_ragged = bool(mask.any()) and mask.shape[-1] > 1
        defined = math.prod(whole) - (int(np.count_nonzero(np.broadcast_to(mask, whole))) if is_ragged else 0)
        if any(not slot.shape for slot in slots):
            operands = self._call_per_row(columns, whole, mask if is_ragged else None)
            return Block(case.with_operands(operands), math.prod(shape), defined)
        case = case.with_operands([Operand("tensor", column[None]) for column in columns])
        if is_ragged or not domain.admits(case):
            flat = [
                np.broadcast_to(c, whole)[~np.broadcast_to(mask, whole)]
                if is_ragged
                else np.broadcast_to(c, whole).reshape(-1)
                for c in columns
            ]
            # Repeats fill the vector up to a length that is claimed, and that need not be compiled anew.
            fitted = (
                domain.fit(uniform(domain.arity, (len(flat[0]) if domain.budget.varies_shapes else math.prod(shape),)))
                or self.recipe
            )
            case = case.with_operands([Operand("tensor", _filled(each, fitted.slots[0].shape)[None]) for each in flat])
        return Block(case, math.prod(shape), defined)

    def _call_per_row(self, columns: list[Array], whole: tuple[int, ...], mask: Array | None) -> list[Operand]:
        assert self.recipe is not None
        rows: slice | Array = slice(None)
        along = np.broadcast_to(columns[self.domain.leader], whole)
        if mask is not None:
            mask = np.broadcast_to(mask, whole)
            rows = np.flatnonzero(~mask.all(axis=1))
            along = np.where(mask, along[np.arange(len(mask)), np.argmin(mask, axis=1)][:, None], along)
        return [
            Operand(
                slot.form,
                (along if at == self.domain.leader else np.broadcast_to(column, whole) if slot.shape else column[:, 0])[
                    rows
                ],
            )
            for at, (slot, column) in enumerate(zip(self.recipe.slots, columns, strict=True))
        ]


def _filled(values: Array, shape: tuple[int, ...]) -> Array:
    return values.reshape(shape) if values.size == math.prod(shape) else tiled(values, shape)


def _count(dtype: DType) -> int:
    return 2 if dtype.kind == "bool" else 1 << 8 * dtype.size


def _values(dtype: DType, start: int, count: int) -> Array:
    bits: Array = np.arange(count, dtype=dtype.bits) + dtype.bits.type(start)
    return bits.view(dtype.numpy)
