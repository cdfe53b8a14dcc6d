"""The edge grid's values: every edge in every operand, form and position, and every pair of dtypes."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.generate import edges
from conformance.generate.attributes import drawn_attributes
from conformance.generate.budget import COMMONEST_DTYPES
from conformance.generate.fill import Filler, cross, pairwise
from conformance.generate.recipe import OMITTED, RANK0, SCALAR, Recipe, Slot, uniform
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType, dtype_of
from conformance.model.layout import KINDS, layout_of_kind
from conformance.model.literal import tiled

# Whole vectors of any width up to 64, and a tail of 3.
WINDOW, _TAIL = 67, 3
_MOST_TUPLES = 1 << 19
# Where each constant must be compiled: the bounds that converters rewrite, and a few edges.
_FEW_CONSTANTS = [(0, 6), (0, 1), (-1, 1), (2, 2), (-2, math.nan), (math.nan, 2), (0, math.inf), (-math.inf, 1 / 3)]
# For one alone: those that optimisers fold away, too.
_LONE_CONSTANTS = [6, 1, -1, 2, math.nan, 0, math.inf, 1 / 3]


class ValueGrid:
    """`core` is the part that every profile runs. The rest is what the default profile adds."""

    def __init__(self, filler: Filler, cell: DType, core: bool) -> None:
        self.filler = filler
        self.domain = domain = filler.domain
        self.cell = cell
        self.core = core
        self.budget = domain.budget
        self._scalars: dict[tuple[DType, bool], Array] = {}

    def cases(self) -> Iterator[Case | None]:
        domain = self.domain
        target = domain.spec.target
        targets = [each for each in domain.targets() if self.budget.has_target(each, self.core)]
        drawn = [drawn_attributes(domain, (WINDOW,), {}, turn) for turn in range(3 if domain.free_attributes else 0)]
        for attributes in [*([{target: dtype} for dtype in targets] if target else [{}]), *drawn]:
            vector = uniform(domain.arity, (WINDOW,), **attributes)
            yield from self._tensors(vector)
            if self.budget.varies_shapes or not target:
                yield from self._undefined(vector)
        if self.budget.has_other_forms(self.cell, self.core):
            for recipe in self._single_value_recipes():
                # A host array differs from a tensor only in how it is handed over.
                is_handed_over = any(slot.form == "host" for slot in recipe.slots)
                yield from self._crossed(recipe, few=not self.budget.varies_forms and is_handed_over)
        if self.budget.has_foreign_scalars(self.cell, self.core):
            yield from self._foreign_scalars()
        yield from self._pairs()
        if self.core and self.budget.varies_shapes:
            for kind in KINDS:
                recipe = Recipe(
                    (Slot((2, WINDOW), layout=layout_of_kind(kind, 2, 0 if kind == "repeated" else -1)),) * domain.arity
                )
                yield from self._crossed(recipe, few=True)

    def _tensors(self, vector: Recipe) -> Iterator[Case | None]:
        """Each tuple in the body of a vector loop, in its tail, and alone."""
        recipe = self.domain.fit(vector)
        if recipe is None or any(not slot.shape for slot in recipe.slots):
            yield from self._crossed(vector) if self.core or self.budget.varies_shapes else ()
            return
        every, cores = self._columns(recipe, few=False), self._columns(recipe, few=True)
        fewer = self.filler.defined_tuples(recipe, self.cell, pairwise(every, cores))
        fewest = self.filler.defined_tuples(recipe, self.cell, cross(cores))
        if self.core:
            yield from self._windows(recipe, fewer, WINDOW - _TAIL)
            yield from self._windows(recipe, self._sampled(fewest, self.budget.core_tail_tuples), _TAIL)
        if self.budget.has_single_elements(self.cell, self.core):
            yield from self._windows(self._of_length(vector, 1), self._sampled(fewest, 260), 1)
        if self.core:
            return
        in_tail = self._sampled(fewer, self.budget.tail_tuples)
        if math.prod(map(len, every)) <= _MOST_TUPLES:
            whole = self.filler.defined_tuples(recipe, self.cell, cross(every))
            in_tail = whole if len(every) < 3 and self.budget.varies_forms else in_tail
            if not self.budget.varies_shapes:
                yield from self._windows(recipe, self._sampled(whole, 100 * WINDOW), WINDOW)
            else:
                yield from self._windows(self._of_length(vector, -(-len(whole[0]) // 64) * 64), whole, len(whole[0]))
        if self.budget.varies_shapes:
            yield from self._windows(recipe, in_tail, _TAIL)
            yield from self._windows(self._of_length(vector, 1), self._sampled(fewer, self.budget.single_tuples), 1)
            yield from self._windows(self._of_length(vector, None), self._sampled(fewest, 260), 1)
            yield from self._lone_edges(recipe)

    def _windows(self, recipe: Recipe | None, tuples: list[Array], advance: int) -> Iterator[Case | None]:
        """Calls that slide over the tuples, so that each one comes by the last `advance` positions once."""
        if recipe is not None and len(tuples[0]):
            length = math.prod(recipe.slots[self.domain.leader].shape)
            advance = min(advance, length)
            count = -(-len(tuples[0]) // advance)
            rows = [tiled(each, ((count - 1) * advance + length,)) for each in tuples]
            windows = [
                np.ndarray((count, length), row.dtype, row, 0, (advance * row.itemsize, row.itemsize)) for row in rows
            ]
            yield self.filler.packed(recipe, self.cell, windows)

    def _lone_edges(self, recipe: Recipe) -> Iterator[Case | None]:
        """One edge among ordinary values, and tensors of one value: a shortcut taken on the data shows only then."""
        cores = self._columns(recipe, few=True)
        length = math.prod(recipe.slots[0].shape)
        for position, core in enumerate(cores):
            plain = self.filler.random(recipe, self.cell, 3 * len(core), plain=True)
            columns = [each.data.reshape(plain.count, -1).copy() for each in plain.operands]
            columns[position][np.arange(plain.count), np.repeat([0, length // 2, length - 1], len(core))] = np.tile(
                core, 3
            )
            yield self.filler.packed(recipe, self.cell, columns)
        yield self.filler.packed(recipe, self.cell, [each[:, None] for each in self._sampled(cross(cores), 260)])

    def _undefined(self, vector: Recipe) -> Iterator[Case | None]:
        """Calls that may or must be refused. None of them may crash."""
        recipe = self.domain.fit(vector)
        if recipe is not None and self.core and not self.budget.compiles_constants(recipe.slots):
            columns: list[Array | None] = [each[:, None] for each in cross(self._columns(recipe, few=True))]
            case = self.filler.packed(recipe, self.cell, columns, defined=False)
            yield case and case.calls(slice(None, None, -(-case.count // self.budget.undefined_calls)))

    def _single_value_recipes(self) -> Iterator[Recipe]:
        """Some operands as Python scalars, 0-d tensors and the like, or omitted; the others as vectors."""
        domain, vector = self.domain, Slot((WINDOW,))
        singles = [SCALAR, RANK0, OMITTED, Slot(form="constant"), Slot(form="host"), Slot((WINDOW,), "host")]
        for slots in itertools.product([vector, *singles], repeat=domain.arity):
            kinds = set(slots) - {vector}
            if (
                vector not in slots
                or not kinds
                or any(s.form not in f and "rank0" not in f for s, f in zip(slots, domain.forms, strict=True))
            ):
                continue
            is_common = slots[0] is vector and (
                (len(kinds) == 1 and vector not in slots[1:]) or kinds == {SCALAR, OMITTED}
            )
            is_common = is_common or (domain.arity == 2 and len(kinds) == 1)
            if is_common if self.core or not self.budget.varies_shapes else len(kinds) == 1 or self.budget.varies_forms:
                recipe = Recipe(slots)
                fitted = domain.fit(recipe)
                if fitted is not None and [s.form for s in fitted.slots] == [s.form for s in slots]:
                    yield recipe

    def _crossed(self, given: Recipe, few: bool = False) -> Iterator[Case | None]:
        """A call for each edge of the single values, and in each call every edge of the vectors."""
        recipe = self.domain.fit(given)
        if recipe is None:
            return
        present = [at for at, slot in enumerate(recipe.slots) if slot.form != "omitted"]
        vectors = [at for at in present if recipe.slots[at].shape]
        singles = [at for at in present if at not in vectors]
        every, cores = self._columns(recipe, few), self._columns(recipe, few=True)
        columns: list[Array | None] = [None] * len(recipe.slots)
        inner = cross([(every if len(vectors) == 1 else cores)[at] for at in vectors])
        if inner and self.budget.varies_shapes and len(recipe.slots[vectors[0]].shape) == 1:
            recipe = self._lengthened(recipe, len(inner[0]) + _TAIL)
        if singles:
            for at, column in zip(singles, self._single_values(recipe, singles, every, cores), strict=True):
                columns[at] = column[:, None]
        length = math.prod(recipe.slots[vectors[0]].shape) if vectors else 1
        if any(recipe.slots[at].layout.steps[:1] == (0,) for at in vectors):
            length //= 2
        tuples = len(inner[0]) if inner and not self.budget.compiles_constants(recipe.slots) else 1
        for start in range(0, tuples, length):
            for at, column in zip(vectors, inner, strict=True):
                columns[at] = column.take(np.arange(start, start + length), mode="wrap")[None]
            yield self.filler.packed(recipe, self.cell, columns)

    def _single_values(self, recipe: Recipe, singles: list[int], every: list[Array], cores: list[Array]) -> list[Array]:
        if self.budget.compiles_constants(recipe.slots):
            rows = np.array(_FEW_CONSTANTS)[:, np.arange(len(singles)) % 2]
            rows = rows if len(singles) > 1 else np.array(_LONE_CONSTANTS)[:, None]
            rows = rows[np.all(self.cell.is_float | exact.survives(rows, self.cell), axis=1)]
            rows = rows[:: 1 if self.cell in COMMONEST_DTYPES and len(singles) + 1 == len(recipe.slots) else 4]
            return [exact.convert(column, dtype_of(every[at])) for at, column in zip(singles, rows.T, strict=True)]
        if len(singles) == 1:
            return [
                cores[singles[0]]
                if self.core and not self.budget.varies_forms and len(recipe.slots) > 2
                else every[singles[0]]
            ]
        if self.core:
            return cross([cores[at] for at in singles])
        # Each edge against both extremes, since one of those is defined, and in the ranges that kernels single out:
        # from zero, of no width, and about zero.
        parts = []
        for varied in singles:
            values = every[varied]
            partners = [np.full(len(values), each) for each in (self.cell.lowest, self.cell.highest, 0)]
            if varied == singles[0]:
                partners += [values, -values if exact.is_float(values) else ~values]
            if not self.budget.varies_forms and recipe.slots[varied].form != "scalar":
                del partners[2::2]
            for partner in partners:
                parts.append(
                    [values if at == varied else exact.convert(partner, dtype_of(every[at])) for at in singles]
                )
        return [np.concatenate(column) for column in zip(*parts, strict=True)]

    def _foreign_scalars(self) -> Iterator[Case | None]:
        """Python scalars of another kind than the tensor, or beyond its range."""
        domain = self.domain
        positions = [at for at in domain.spec.promoted if "scalar" in domain.forms[at]]
        for position in positions[-1:] if self.core or not self.budget.varies_shapes else positions[:-1]:
            for values in edges.foreign_scalars(self.cell):
                slot = Slot(form="scalar", dtype=dtype_of(values))
                recipe = domain.fit(uniform(domain.arity, (WINDOW,)).with_slot(position, slot))
                if recipe is None or not domain.admits_dtypes(recipe.slots, self.cell):
                    continue
                if self.budget.compiles_constants(recipe.slots):
                    values = values[:1] if self.cell in COMMONEST_DTYPES else values[:0]
                if len(values):
                    columns = self._beside(recipe, position, values[:, None])
                    yield self.filler.packed(recipe, self.cell, columns)
                    yield self.filler.packed(recipe, self.cell, columns, defined=False)

    def _beside(self, recipe: Recipe, position: int, column: Array) -> list[Array | None]:
        """Columns that put core edges in the first vector, and in other operands the extreme that binds least."""
        columns: list[Array | None] = []
        for at, core in enumerate(self._columns(recipe, few=True)):
            if at == position:
                columns.append(column)
            elif recipe.slots[at].shape and not any(each is not None and each.shape[1] > 1 for each in columns):
                columns.append(core[None])
            else:
                own = self.domain.own_dtype(at, self.cell)
                columns.append(np.array([[own.lowest if at < position else own.highest]], core.dtype))
        return columns

    def _pairs(self) -> Iterator[Case | None]:
        """This dtype with each other one. One packed call covers a pair."""
        domain = self.domain
        later = domain.spec.promoted[1:]
        for other in domain.claimed if later else ():
            is_common = {self.cell, other} == set(COMMONEST_DTYPES)
            if not self.budget.has_pair(self.cell, other, self.core):
                continue
            variants = (
                [(later, (WINDOW,))]
                if self.core or not self.budget.varies_shapes
                else [(later, ()), *(((at,), (WINDOW,)) for at in later)]
            )
            for positions, shape in variants:
                slots = [Slot(shape, dtype=other) if at in positions else Slot((WINDOW,)) for at in range(domain.arity)]
                recipe = domain.fit(Recipe(tuple(slots)))
                if (
                    recipe is not None
                    and any(slot.dtype for slot in recipe.slots)
                    and domain.admits_dtypes(recipe.slots, self.cell)
                ):
                    yield from self._pair(recipe)
            for at in later if len(later) > 1 and not self.core and self.budget.varies_forms else ():
                # A scalar is often fitted to the first operand's dtype, though a third widens the result.
                slots = [SCALAR if each in later else Slot((WINDOW,)) for each in range(domain.arity)]
                recipe = domain.fit(Recipe(tuple(slots)).with_slot(at, Slot((WINDOW,), dtype=other)))
                yield from self._pair(recipe) if recipe and domain.admits_dtypes(recipe.slots, self.cell) else ()
            if self.core and is_common and "host" in domain.forms[later[-1]]:
                host = domain.fit(
                    uniform(domain.arity, (WINDOW,)).with_slot(later[-1], Slot((WINDOW,), "host", dtype=other))
                )
                yield from self._pair(host) if host and domain.admits_dtypes(host.slots, self.cell) else ()

    def _pair(self, recipe: Recipe) -> Iterator[Case | None]:
        if self.domain.reference.plan(self.filler.skeleton(recipe, self.cell)).verdict:
            yield self.filler.random(recipe, self.cell, 1)
        elif not all(slot.shape for slot in recipe.slots):
            yield from self._crossed(recipe, few=True)
        else:
            cores = self._columns(recipe, few=True)
            every = cores if self.core or not self.budget.varies_shapes else self._columns(recipe, few=False)
            tuples = self.filler.defined_tuples(
                recipe, self.cell, cross(every) if len(cores) == 2 or every is cores else pairwise(every, cores)
            )
            if not self.budget.varies_shapes:
                tuples = self._sampled(tuples, 4 * WINDOW)
            else:
                recipe = self._lengthened(recipe, len(tuples[0]))
            yield from self._windows(recipe, tuples, len(tuples[0]))

    def _columns(self, recipe: Recipe, few: bool) -> list[Array]:
        """Each operand's edges."""
        columns = []
        for position, slot in enumerate(recipe.slots):
            own = self.domain.own_dtype(position, self.cell)
            dtype = own if slot.form == "scalar" else slot.dtype or own
            columns.append(self._scalar_edges(dtype, few) if slot.form == "scalar" else self._edges(dtype, few))
        return columns

    def _edges(self, dtype: DType, few: bool) -> Array:
        return edges.core_edges(dtype) if few else self.domain.edges(dtype)

    def _scalar_edges(self, dtype: DType, few: bool) -> Array:
        if (dtype, few) not in self._scalars:
            values = edges.as_scalars(self._edges(dtype, few), edges.carrier(dtype))
            if dtype.is_float:
                values = np.concatenate([values, edges.inexact_scalars(dtype)[slice(2, 4) if few else slice(None)]])
            self._scalars[dtype, few] = values
        return self._scalars[dtype, few]

    def _sampled(self, tuples: list[Array], most: int) -> list[Array]:
        if len(tuples[0]) <= most:
            return tuples
        chosen = np.sort(self.filler.rng.choice(len(tuples[0]), most, replace=False))
        return [column[chosen] for column in tuples]

    def _of_length(self, recipe: Recipe, length: int | None) -> Recipe | None:
        return self.domain.fit(uniform(self.domain.arity, () if length is None else (length,), **recipe.attributes))

    def _lengthened(self, recipe: Recipe, length: int) -> Recipe:
        slots = tuple(replace(slot, shape=(max(length, 1),)) if slot.shape else slot for slot in recipe.slots)
        return self.domain.fit(Recipe(slots, recipe.attributes)) or recipe
