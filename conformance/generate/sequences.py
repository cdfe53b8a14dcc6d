"""Runs of nearly identical calls, which a cache keyed on too little, or state left by an error, gets wrong."""

from collections.abc import Iterator, Sequence

import numpy as np

from conformance.generate import edges
from conformance.generate.dimensions import plain_recipe
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.recipe import RANK0, SCALAR, Recipe, Slot, uniform
from conformance.generate.values import WINDOW
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import Array, DType, dtype_of
from conformance.model.layout import layout_of_kind


def sequences(filler: Filler, siblings: Sequence[Domain]) -> Iterator[Case | None]:
    """`siblings` are other ops of the backend that take the same operands."""
    domain = filler.domain
    dtypes = [each for each in domain.dtypes if domain.budget.has_sequences(each)]
    for recipe in _recipes(domain):
        for cell in dtypes:
            yield from _nearly_equal_values(filler, recipe, cell)
            yield from _after_a_refusal(filler, recipe, cell)
            yield from _after_another_op(filler.random(recipe, cell, 1, plain=True), siblings)
        yield from _other_dtypes(filler, recipe, dtypes)
    for cell in domain.dtypes if domain.budget.varies_shapes else ():
        yield from _other_shapes(filler, cell)


def opening(filler: Filler, siblings: Sequence[Domain]) -> Iterator[Case]:
    """A worker's first calls are another op's, since a cache that the ops share may keep the first entry for good."""
    for recipe in _recipes(filler.domain):
        for cell in filler.domain.dtypes[:1]:
            yield from _after_another_op(filler.random(recipe, cell, 2, plain=True), siblings)


def _recipes(domain: Domain) -> list[Recipe]:
    vector = Slot((WINDOW,))
    recipes = [domain.fit(Recipe((vector, *(rest,) * (domain.arity - 1)))) for rest in (SCALAR, RANK0, vector)]
    recipes = recipes if domain.spec.signature.takes_any_shape else [plain_recipe(domain)]
    distinct = {recipe.slots: recipe for recipe in recipes if recipe}.values()
    return [each for each in distinct if not domain.budget.compiles_constants(each.slots)]


def _nearly_equal_values(filler: Filler, recipe: Recipe, cell: DType) -> Iterator[Case | None]:
    """One operand moves by the least steps while the rest stand still; in a tensor, only the middle moves."""
    blanks = filler.skeleton(recipe, cell).operands
    dtypes = [filler.domain.own_dtype(position, cell) for position in range(len(blanks))]
    for moving in range(len(blanks)):
        columns: list[Array | None] = []
        for position, (blank, dtype) in enumerate(zip(blanks, dtypes, strict=True)):
            if position == moving:
                column = edges.near_misses(dtype)[:, None]
                if blank.shape:
                    still = np.resize(edges.ordinary(dtype), blank.size)
                    column = np.where(np.abs(np.arange(blank.size) - blank.size // 2) < 2, column, still)
            elif blank.shape and position == (moving == 0):
                # Both extremes, so that whichever way the op leans, the moving value shows in the result.
                column = np.resize(np.array([dtype.lowest, dtype.highest], dtype.numpy), (1, blank.size))
            else:
                column = np.array([[dtype.lowest if position < len(blanks) - 1 else dtype.highest]], dtype.numpy)
            columns.append(exact.convert(column, blank.dtype))
        yield filler.packed(recipe, cell, columns)


def _after_a_refusal(filler: Filler, recipe: Recipe, cell: DType) -> Iterator[Case | None]:
    """A call that may fail, by its order of operands, its shapes or a scalar's range, and then its valid twin."""
    domain = filler.domain
    valid = filler.random(recipe, cell, 2, plain=True)
    first, *rest = valid.call(0).operands
    spoilt = [[first, *rest[::-1]]] if len(rest) > 1 else []
    if rest and len(rest[-1].shape) == 1 and domain.budget.varies_shapes:
        spoilt.append([first, *rest[:-1], Operand("tensor", rest[-1].data[:, :-2])])
    if rest and rest[-1].form == "scalar" and cell.kind == "integer":
        spoilt.append([first, *rest[:-1], Operand("scalar", np.array([2**63 if cell.lowest else -1]))])
    for case in map(valid.with_operands, spoilt):
        if domain.admits(case):
            yield case
            yield valid


def _after_another_op(case: Case, siblings: Sequence[Domain]) -> Iterator[Case]:
    for sibling in siblings:
        other = sibling.spec.call(case.operands, case.attributes)
        if sibling.admits(other):
            yield other
            yield case


def _other_dtypes(filler: Filler, recipe: Recipe, dtypes: list[DType]) -> Iterator[Case | None]:
    """The same shapes and values in one dtype after another, there and back."""
    numbers = [np.arange(1, 13)[None], *(np.array([[each]]) for each in (3, 9, 5, 2, 7, 4, 6))]
    for cell in [*dtypes, *dtypes[-2::-1]]:
        blanks = filler.skeleton(recipe, cell).operands
        yield filler.packed(
            recipe, cell, [exact.convert(n, dtype_of(b.data)) for n, b in zip(numbers, blanks, strict=False)]
        )


def _other_shapes(filler: Filler, cell: DType) -> Iterator[Case | None]:
    """The same bytes under other shapes and strides."""
    domain = filler.domain
    recipe = domain.fit(uniform(domain.arity, (16,)))
    if recipe is None or recipe.slots[domain.leader].shape != (16,) or not domain.spec.signature.takes_any_shape:
        return
    flat = filler.random(recipe, cell, 1, plain=True)
    yield flat
    for shape, transposed in (((2, 8), False), ((8, 2), False), ((4, 4), False), ((4, 4), True), ((1, 16), False)):
        operands = [each.holding(each.data.reshape(1, *shape)) if each.shape else each for each in flat.operands]
        if transposed:
            operands[0] = operands[0].holding(operands[0].data.swapaxes(1, 2), layout_of_kind("transposed", 2))
        if domain.admits(case := flat.with_operands(operands)):
            yield case
