"""All the cases of one backend and op, in their fixed order."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle

from conformance.generate import edges
from conformance.generate.attributes import attribute_recipes, with_defined_attributes
from conformance.generate.dimensions import dimension_recipes, plain_recipe, shaped, sized, typical_recipes
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler, cross
from conformance.generate.numerics import LARGE, numeric_cases, work_of
from conformance.generate.places import beyond_ranges, placed_cases, with_own_dtypes
from conformance.generate.profiles import CORE_DRAWS, Draws, Profile
from conformance.generate.recipe import Recipe, Slot
from conformance.generate.rows import row_values
from conformance.generate.scale import at_scale
from conformance.generate.sequences import opening, sequences
from conformance.generate.sharing import shared_memory
from conformance.generate.spread import core_spread, spread_values
from conformance.generate.structure import structures
from conformance.generate.values import ValueGrid
from conformance.model import exact
from conformance.model.case import Case, broadcast_shape
from conformance.model.dtypes import DType
from conformance.names import DTYPES

CORE_GRID, SEQUENCES, CORE_HYPOTHESIS = "core grid", "sequences", "core hypothesis"
GRID, SPREAD, SCALE, HYPOTHESIS, SWEEP = "grid", "spread", "scale", "hypothesis", "sweep"
CLIMB = "climb"  # its cases depend on what the backend gave
# These are samples of far more.
SAMPLING_SOURCES = (CORE_HYPOTHESIS, SPREAD, SCALE, HYPOTHESIS, CLIMB)
# These are the same under every seed and profile.
FIXED_SOURCES = (CORE_GRID, SEQUENCES)

_POOLS = 4
_ELEMENTS_PER_FILL = 120
_SINGLE_TUPLES = 260


def all_cases(domain: Domain, siblings: Sequence[Domain], profile: Profile, seed: int) -> Iterator[tuple[str, Case]]:
    """Each case, with the name of its source."""
    sources: list[tuple[str, Iterator[Case | None]]] = [
        (SEQUENCES, opening(Filler(domain, [0]), siblings)),
        (CORE_GRID, _grid(domain, core=True)),
        (SEQUENCES, sequences(Filler(domain, [0]), siblings)),
        (CORE_HYPOTHESIS, _drawn(domain, CORE_DRAWS, 2 * seed + 1)),
    ]
    for source, cases in sources:
        yield from _named(source, cases, domain)
    if profile.whole_grid:
        yield from rest_of_grid(domain)
    if profile.draws:
        yield from _named(HYPOTHESIS, _drawn(domain, profile.draws, 2 * seed), domain)


def sweep_source(part: int) -> str:
    return f"{SWEEP} {part + 1}"


def is_sweep(source: str) -> bool:
    return source.split()[:1] == [SWEEP]


def rest_of_grid(domain: Domain) -> Iterator[tuple[str, Case]]:
    """All that does not depend on the seed, beyond the core."""
    yield from _named(GRID, _grid(domain, core=False), domain)
    for cell in domain.dtypes:
        filler = Filler(domain, [4, DTYPES.index(cell.name)])
        yield from _named(SPREAD, spread_values(filler, cell), domain) if domain.spec.signature.is_elementwise else ()
        yield from _named(SCALE, chain(shared_memory(filler, cell), at_scale(filler, cell)), domain)


def _named(source: str, cases: Iterator[Case | None], domain: Domain) -> Iterator[tuple[str, Case]]:
    found = (case for case in cases if case is not None and case.count)
    return ((source, case) for case in domain.budget.sampled(found, is_core=source in FIXED_SOURCES))


def plainest_case(domain: Domain, cell: DType, count: int = 1) -> Case | None:
    """Ordinary values in a short vector, or in the nearest thing to it that the backend claims."""
    recipe = plain_recipe(domain)
    return Filler(domain, [0]).random(recipe, cell, count, plain=True) if recipe else None


def _grid(domain: Domain, core: bool) -> Iterator[Case | None]:
    budget = domain.budget
    recipes = [each for is_core in budget.structures(core) for each in grid_recipes(domain, is_core)]
    sizes = [work_of(domain, each) for each in recipes]
    recipes = [with_defined_attributes(domain, each, turn) for turn, each in enumerate(recipes)]
    typical = list(typical_recipes(domain, core))
    for cell in domain.dtypes:
        # A generator per dtype, so that choosing fewer dtypes leaves the cases of the others as they were.
        filler = Filler(domain, [core, DTYPES.index(cell.name)])
        if core:
            yield plainest_case(domain, cell, 2)
        yield from _values(filler, cell, core)
        for turn, (recipe, size) in enumerate(zip(recipes, sizes, strict=True)):
            if core and size >= LARGE and domain.spec.accumulates and not budget.has_long_sums(cell, domain.claimed):
                continue
            is_shared = _is_shared(domain, core) and not (core and recipe in typical)
            if _is_turn_of(domain, cell, turn, is_shared) and size <= budget.longest_structure:
                own = with_own_dtypes(domain, recipe, turn + DTYPES.index(cell.name))
                yield from numeric_cases(filler, own, cell, turn, recipe in typical)
                if size >= LARGE and domain.spec.program and domain.spec.accumulates and domain.spec.summed:
                    continue  # among so many edges, no sum of a function's would be decided
                count = budget.calls_per_structure if size < LARGE else 1
                # Only a long axis overflows a narrow index, and only a wide one reaches its end.
                is_long = core and domain.ranged and size >= LARGE and budget.has_largest(cell, domain.claimed)
                turns = range(domain.own_dtype_count if is_long and domain.own_dtype_count > 1 else 0)
                for each in [with_own_dtypes(domain, recipe, at) for at in turns] or [own]:
                    yield from placed_cases(filler, filler.random(each, cell, count))


def _is_turn_of(domain: Domain, cell: DType, turn: int, is_shared: bool) -> bool:
    """`is_shared`: of the dtypes of each kind, one gets the structure."""
    if not domain.budget.is_turn_of(cell, domain.claimed, turn):
        return False
    alike = [each for each in domain.claimed if each.kind == cell.kind]
    # The lengths come in threes around a power of two, and no dtype should get just one of each three.
    return not (is_shared and domain.budget.shares_out) or alike[(turn + turn // 12) % len(alike)] is cell


def _is_shared(domain: Domain, core: bool) -> bool:
    """Each dimension brings as many structures again, and the bounds of a sum are dear."""
    return len(domain.spec.signature.free) > 3 or (domain.spec.accumulates and not core)


def grid_recipes(domain: Domain, core: bool) -> list[Recipe]:
    if domain.spec.signature.takes_any_shape:
        recipes = list(map(domain.fit, [*structures(domain.arity, core), *attribute_recipes(domain, core)]))
    else:
        recipes = list(dimension_recipes(domain, core))
    return list({(each.slots, *each.attributes.values()): each for each in recipes if each}.values())


def _values(filler: Filler, cell: DType, core: bool) -> Iterator[Case | None]:
    """The edge values, as far as the op's signature lets each have a place of its own."""
    spec = filler.domain.spec
    if spec.signature.is_elementwise:
        yield from ValueGrid(filler, cell, core).cases()
        yield from core_spread(filler, cell) if core and spec.is_approximate and cell.is_float else ()
    elif spec.signature.is_along_axis and spec.signature.takes_any_shape:
        yield from row_values(filler, cell, core)
    elif recipe := plain_recipe(filler.domain):
        yield from _edges_throughout(filler, recipe, cell, core)
    if filler.domain.ranged and filler.domain.budget.has_sequences(cell):
        for leading in [(2,)] if core else [(), (2, 3)]:
            sizes = dict.fromkeys(spec.signature.dimensions, 5 + len(leading))
            recipe = sized(filler.domain, (Slot(leading),) * filler.domain.arity, sizes, len(leading) // 2)
            yield from beyond_ranges(filler, recipe, cell) if recipe else ()


def _edges_throughout(filler: Filler, recipe: Recipe, cell: DType, core: bool) -> Iterator[Case | None]:
    """Each tuple of edges in tensors of one element, each edge beside ordinary values, and each pair of dtypes."""
    domain, blanks = filler.domain, filler.skeleton(recipe, cell).operands
    ones = dict.fromkeys(domain.spec.signature.dimensions, 1)
    single = sized(domain, [Slot(slot.shape[: not ones] and (1,), slot.form) for slot in recipe.slots], ones)
    values = [edges.as_scalars(domain.edges(domain.own_dtype(at, cell)), each.dtype) for at, each in enumerate(blanks)]
    if single and core and not domain.budget.compiles_constants(single.slots):
        tuples = cross([each[: len(edges.core_edges(cell))] for each in values])
        yield filler.packed(single, cell, [each[:: -(-len(each) // _SINGLE_TUPLES) | 1, None] for each in tuples])
    for position, own in enumerate(values if not core and not domain.budget.compiles_constants(recipe.slots) else ()):
        case = filler.random(recipe, cell, len(own), plain=True)
        given = case.operands[position]
        data = given.data.reshape(len(own), -1).copy()
        data[range(len(own)), filler.rng.integers(given.size, size=len(own))] = own
        yield domain.within_ranges(case.with_operand(position, given.holding(data.reshape(given.data.shape))))
    for other in (each for each in domain.claimed if domain.budget.has_pair(cell, each, core)):
        for position in domain.spec.promoted[1:] if core or not domain.budget.varies_shapes else ():
            mixed = recipe.with_slot(position, replace(recipe.slots[position], dtype=other))
            if blanks[position].is_tensor and domain.admits_dtypes(mixed.slots, cell):
                yield filler.random(mixed, cell, 4)


def _drawn(domain: Domain, draws: Draws, seed: int) -> Iterator[Case | None]:
    # Importing Hypothesis takes a fifth of a second, which `try` and `replay` can do without.
    from conformance.generate.drawn import drawn_elements, drawn_sketches

    budget = domain.budget
    sketches = drawn_sketches(seed, draws.sketches if budget.varies_shapes else draws.compiled_sketches, domain.arity)
    fills = budget.fills(draws.fills)
    for cell in domain.dtypes:
        filler = Filler(domain, [2, DTYPES.index(cell.name), seed])
        # Each dtype has its own pairing of shapes and roles, unless each signature is compiled.
        shift = DTYPES.index(cell.name) * budget.varies_shapes
        for turn, sketch in enumerate(sketches):
            slots = replace(sketch, whole=sketches[(turn + shift) % len(sketches)].whole).slots
            is_drawn = _is_turn_of(domain, cell, turn, _is_shared(domain, core=draws is CORE_DRAWS))
            recipe = is_drawn and _fit_sketch(domain, slots, sketch.turn + turn)
            if recipe:
                count = max(1, min(fills, 4 * fills * _ELEMENTS_PER_FILL // max(work_of(domain, recipe), 1)))
                recipe = with_defined_attributes(domain, _mixed(domain, recipe, cell, sketch.mixes), sketch.turn + turn)
                # New pools now and then bring new random values.
                pool = turn // 200 * _POOLS + sketch.turn % _POOLS if draws.tensors else 0
                recipe = with_own_dtypes(domain, recipe, sketch.turn + shift)
                count = 1 if domain.budget.compiles_constants(recipe.slots) else count
                yield from placed_cases(filler, filler.random(recipe, cell, count, pool))
                yield from numeric_cases(filler, recipe, cell, sketch.turn)
        if draws.tensors and (recipe := plain_recipe(domain)):
            blanks = filler.skeleton(recipe, cell).operands
            for rows in drawn_elements(seed, draws.tensors, cell):
                columns = [row[None, : b.size] for row, b in zip(cycle(rows), blanks, strict=False)]
                yield filler.packed(
                    recipe, cell, [exact.convert(c, b.dtype) for c, b in zip(columns, blanks, strict=True)]
                )


def _fit_sketch(domain: Domain, drawn: tuple[Slot, ...], turn: int) -> Recipe | None:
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
    return shaped(domain, Recipe(tuple(slots)), turn) or shaped(domain, Recipe(tuple(flat)), turn)


def _mixed(domain: Domain, recipe: Recipe, cell: DType, choice: int) -> Recipe:
    tensors = [at for at in domain.spec.promoted if recipe.slots[at].form not in ("scalar", "omitted")][1:]
    if not choice or not tensors:
        return recipe
    position = tensors[choice % len(tensors)]
    other = domain.claimed[(choice // len(tensors) + DTYPES.index(cell.name)) % len(domain.claimed)]
    mixed = recipe.with_slot(position, replace(recipe.slots[position], dtype=other))
    return mixed if domain.admits_dtypes(mixed.slots, cell) else recipe
