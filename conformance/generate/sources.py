"""All the cases of one backend and op, in their fixed order."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.profiles import Profile
from conformance.generate.recipe import Recipe, Slot, uniform
from conformance.generate.rows import axis_choices, axis_recipes, reduction_values
from conformance.generate.sequences import opening, sequences
from conformance.generate.structure import structures
from conformance.generate.values import WINDOW, ValueGrid
from conformance.model import exact
from conformance.model.case import Case, broadcast_shape
from conformance.model.dtypes import DType
from conformance.names import DTYPES

CORE_GRID, SEQUENCES, GRID, HYPOTHESIS, SWEEP = "core grid", "sequences", "grid", "hypothesis", "sweep"
# These are the same under every seed and profile.
FIXED_SOURCES = (CORE_GRID, SEQUENCES)

_POOLS = 4
_ELEMENTS_PER_FILL = 120
_LONGEST_WHEN_COMPILED = 70_000


def all_cases(domain: Domain, siblings: Sequence[Domain], profile: Profile, seed: int) -> Iterator[tuple[str, Case]]:
    """Each case, with the name of its source."""
    sources: list[tuple[str, Iterator[Case | None]]] = [
        (SEQUENCES, opening(Filler(domain, [0]), siblings)),
        (CORE_GRID, _grid(domain, core=True)),
        (SEQUENCES, sequences(Filler(domain, [0]), siblings)),
    ]
    for source, cases in sources:
        yield from _named(source, cases)
    if profile.whole_grid:
        yield from rest_of_grid(domain)
    if profile.sketches:
        yield from _named(HYPOTHESIS, _drawn(domain, profile, seed))


def rest_of_grid(domain: Domain) -> Iterator[tuple[str, Case]]:
    return _named(GRID, _grid(domain, core=False))


def _named(source: str, cases: Iterator[Case | None]) -> Iterator[tuple[str, Case]]:
    return ((source, case) for case in cases if case is not None and case.count)


def plainest_case(domain: Domain, cell: DType, count: int = 1) -> Case | None:
    """Ordinary values in a short vector, or in the nearest thing to it that the backend claims."""
    recipe = domain.fit(uniform(domain.arity, (WINDOW,)))
    return Filler(domain, [0]).random(recipe, cell, count, plain=True) if recipe else None


def _grid(domain: Domain, core: bool) -> Iterator[Case | None]:
    # Where each signature is compiled, the core's structures are all that there is time for, and not in the core.
    recipes = _grid_recipes(domain, core) if not domain.cost.compiles else [] if core else _grid_recipes(domain, True)
    sizes = list(map(_size, recipes))
    for cell in domain.dtypes:
        # A generator per dtype, so that choosing fewer dtypes leaves the cases of the others as they were.
        filler = Filler(domain, [core, DTYPES.index(cell.name)])
        if core:
            yield plainest_case(domain, cell, 2)
        yield from (
            reduction_values(filler, cell, core) if domain.spec.reduces else ValueGrid(filler, cell, core).cases()
        )
        for turn, (recipe, size) in enumerate(zip(recipes, sizes, strict=True)):
            if _is_turn_of(domain, cell, turn) and not (domain.cost.compiles and size > _LONGEST_WHEN_COMPILED):
                most = 2 if domain.cost.slow_calls else 4
                yield filler.random(_with_attributes(domain, recipe, turn), cell, most if size < 5000 else 1)


def _grid_recipes(domain: Domain, core: bool) -> list[Recipe]:
    recipes = [*structures(domain.arity, core), *(axis_recipes(domain, core) if domain.spec.reduces else ())]
    fitted = {(each.slots, *each.attributes.values()): each for each in map(domain.fit, recipes) if each}
    return list(fitted.values())


def _drawn(domain: Domain, profile: Profile, seed: int) -> Iterator[Case | None]:
    # Importing Hypothesis takes as long as a tenth of the quick profile, which does not use it.
    from conformance.generate.drawn import drawn_elements, drawn_sketches

    sketches = drawn_sketches(seed, profile.sketches, domain.arity)
    sketches = sketches[:: 4 if domain.cost.compiles else 1]
    recipes = [_fit_sketch(domain, sketch.slots) for sketch in sketches]
    fills = -(-profile.fills // 3) if domain.cost.slow_calls else profile.fills
    for cell in domain.dtypes:
        filler = Filler(domain, [2, DTYPES.index(cell.name), seed])
        for turn, (sketch, recipe) in enumerate(zip(sketches, recipes, strict=True)):
            if recipe is not None and _is_turn_of(domain, cell, turn):
                recipe = _with_attributes(domain, _mixed(domain, recipe, cell, sketch.mixes), sketch.turn + turn)
                count = max(1, min(fills, 4 * fills * _ELEMENTS_PER_FILL // max(_size(recipe), 1)))
                # A new palette now and then brings new random values.
                pool = turn // 100 * _POOLS + sketch.turn % _POOLS
                yield filler.random(recipe, cell, 1 if domain.compiles_constants(recipe.slots) else count, pool)
        if recipe := domain.fit(uniform(domain.arity, (WINDOW,))):
            blanks = filler.skeleton(recipe, cell).operands
            for rows in drawn_elements(seed, profile.tensors, cell):
                columns = [row[None, : b.size] for row, b in zip(rows, blanks, strict=False)]
                yield filler.packed(
                    recipe, cell, [exact.convert(c, b.dtype) for c, b in zip(columns, blanks, strict=True)]
                )


def _fit_sketch(domain: Domain, drawn: tuple[Slot, ...]) -> Recipe | None:
    """What the backend does not claim is made plain, so that a modest backend still gets random cases."""
    whole = broadcast_shape([slot.shape for slot in drawn]) or ()
    claims = domain.claims
    slots = []
    for slot, forms in zip(drawn, domain.forms, strict=True):
        if slot.form not in forms:
            slot = Slot(whole) if slot.form != "tensor" else slot
        if claims.broadcast != "full" and slot.form == "tensor" and slot.shape != whole:
            slot = Slot(whole)
        if not set(slot.layout.kinds) <= set(claims.layouts):
            slot = Slot(slot.shape, slot.form)
        slots.append(slot)
    flat = [Slot((max(math.prod(whole), 1),)) if slot.form == "tensor" else slot for slot in slots]
    return domain.fit(Recipe(tuple(slots))) or domain.fit(Recipe(tuple(flat)))


def _mixed(domain: Domain, recipe: Recipe, cell: DType, choice: int) -> Recipe:
    tensors = [at for at in domain.spec.promoted if recipe.slots[at].form not in ("scalar", "omitted")][1:]
    if not choice or not tensors:
        return recipe
    position = tensors[choice % len(tensors)]
    other = domain.claimed[(choice // len(tensors) + DTYPES.index(cell.name)) % len(domain.claimed)]
    mixed = recipe.with_slot(position, replace(recipe.slots[position], dtype=other))
    return mixed if domain.admits_dtypes(mixed.slots, cell) else recipe


def _with_attributes(domain: Domain, recipe: Recipe, turn: int) -> Recipe:
    if recipe.attributes or not domain.spec.attributes:
        return recipe
    choices = axis_choices(domain, len(recipe.slots[0].shape)) if domain.spec.reduces else [{}]
    attributes = dict(choices[turn * 7 % len(choices)])
    if targets := domain.targets():
        attributes[str(domain.spec.attribute_of_type("dtype"))] = targets[turn % len(targets)]
    return domain.fit(Recipe(recipe.slots, attributes)) or recipe


def _is_turn_of(domain: Domain, cell: DType, turn: int) -> bool:
    """Where each shape is compiled, the dtypes share the structures out among them."""
    return "shape" not in domain.cost.compiles or domain.claimed[turn % len(domain.claimed)] is cell


def _size(recipe: Recipe) -> int:
    shapes = [slot.shape for slot in recipe.slots]
    return math.prod(broadcast_shape(shapes) or max(shapes))
