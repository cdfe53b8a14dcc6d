"""The grid's structures for an op with named dimensions: each dimension's lengths, and leading axes around them."""

import itertools
import math
import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from conformance.generate.attributes import axis_choices, drawn_attributes
from conformance.generate.domain import Domain
from conformance.generate.numerics import work_of
from conformance.generate.recipe import Recipe, Slot, uniform
from conformance.generate.structure import LARGE_LENGTHS, LENGTHS, structures
from conformance.generate.values import WINDOW
from conformance.model.case import broadcast_shape
from conformance.model.dtypes import BOOL
from conformance.model.layout import CONTIGUOUS, KINDS, layout_of_kind
from conformance.spec.calls import parse_attribute
from conformance.spec.geometry import fitted_sizes
from conformance.spec.signature import BROADCAST

# Unequal, so that one dimension is not taken for another.
_SMALL = (2, 3, 5, 4, 7, 6, 9)
# In their place, where a call would take long to judge.
_SMALLER, _MOST_WORK = (2, 1, 3, 1, 2), 2500
_MOST_CORE_WORK, _LEAST_RAGGED = 40_000, 7
# Every dimension at once: whole tiles, and ragged ones.
_TOGETHER = {True: [(1,), (4,), (16,), (17, 19, 33), (64,), (67, 35, 65)], False: [(8,), (32,), (128,), (129, 67, 131)]}
_MOST_LEADING = 300
_ATTEMPTS = 8
_KEEPING_DRAWS, _MOST_KEEPING = 600, 12


def shaped(domain: Domain, recipe: Recipe, turn: int = 0) -> Recipe | None:
    """The nearest claimed recipe. For an op with dimensions, the given shapes become leading axes of small ones."""
    signature = domain.spec.signature
    if signature.takes_any_shape:
        return domain.fit(recipe)
    shapes = [slot.shape for slot in recipe.slots]
    is_large = max(map(math.prod, [broadcast_shape(shapes) or (), *shapes])) > _MOST_LEADING
    return None if is_large and signature.dimensions else sized(domain, recipe.slots, {}, turn)


def plain_recipe(domain: Domain) -> Recipe | None:
    """A short vector, or the nearest thing to it that the op takes and the backend claims."""
    if not domain.spec.signature.dimensions or domain.spec.signature.takes_any_shape:
        return shaped(domain, uniform(domain.arity, (WINDOW,)))
    return sized(domain, (Slot(),) * domain.arity, {})


def sized(
    domain: Domain,
    leading: Sequence[Slot],
    sizes: Mapping[str, int],
    turn: int = 0,
    left_out: Collection[str] = (),
    given: Mapping[str, Any] | None = None,
) -> Recipe | None:
    """The dimensions that are not given are small. Some sizes and attributes give no result, so several are tried."""
    signature, open_one = domain.spec.signature, None
    rank = max(*(len(slot.shape) for slot in leading), domain.claims.min_rank - 1) + signature.is_along_axis
    choices = axis_choices(domain, rank)
    for attempt in range(turn * _ATTEMPTS, (turn + 1) * _ATTEMPTS):
        recipe = None
        for pool in (_SMALL, _SMALLER):
            small = random.Random(attempt).sample(pool, len(pool)) if attempt else pool
            chosen = dict(zip(signature.dimensions, itertools.cycle(small), strict=False)) | dict(sizes)
            attributes = dict(given or {})
            if attempt and given is None:
                drawn = drawn_attributes(domain, (1,) * rank, chosen, turn + attempt % _ATTEMPTS)
                attributes = choices[turn * 7 % len(choices)] | drawn
            axis = attributes.get(signature.axis, -1)
            chosen = fitted_sizes(signature, chosen, domain.attributes(attributes, BOOL, (1,) * rank))
            slots = [_slot(domain, at, slot, chosen, rank, axis, left_out) for at, slot in enumerate(leading)]
            recipe = domain.fit(Recipe(tuple(slots), attributes))
            if recipe and work_of(domain, recipe) < _MOST_WORK:
                break
        if recipe and not (domain.free_attributes and domain.is_open_whatever_the_values(recipe)):
            return recipe
        open_one = open_one or recipe
    return open_one


def typical_recipes(domain: Domain, core: bool) -> Iterator[Recipe | None]:
    """The calls that the spec takes from real models. Beyond the core: the large ones, and ragged ones beside them."""
    spec = domain.spec
    # Where leading axes cannot broadcast they are a batch and its heads, which fast kernels look for.
    leading = () if spec.signature.result.leading == BROADCAST else (1, 1)
    for typical, more in itertools.product(spec.typical, (0,) if core else (0, 3)):
        sizes = {name: int(n) for name, n in typical.items() if name not in spec.attributes}
        sizes = {name: size - more * (size > _LEAST_RAGGED) for name, size in sizes.items()}
        given = {name: parse_attribute(spec, name, each) for name, each in typical.items() if name in spec.attributes}
        recipe = sized(domain, (Slot(leading),) * domain.arity, sizes, given=given)
        if recipe and core == (not more and work_of(domain, recipe) < _MOST_CORE_WORK):
            yield recipe


def _slot(
    domain: Domain,
    position: int,
    given: Slot,
    sizes: Mapping[str, int],
    rank: int,
    axis: int,
    left_out: Collection[str],
) -> Slot:
    signature = domain.spec.signature
    pattern = signature.operands[position]
    if given.form in ("scalar", "omitted") or (pattern.leading and not pattern.dimensions):
        return given
    own = [sizes[name] for name in pattern.dimensions if name not in left_out]
    shape = list(given.shape) if pattern.leading and len(own) == len(pattern.dimensions) else []
    if pattern.leading and signature.is_along_axis:
        shape = [1] * (rank - 1 - len(shape)) + shape
        shape.insert(axis % rank, own[0])
    else:
        shape = [1] * (domain.claims.min_rank - len(shape) - len(own)) * bool(pattern.leading) + shape + own
    kinds = given.layout.kinds if shape else ()
    layout = layout_of_kind(kinds[0], len(shape), sum(given.shape)).normalised(tuple(shape)) if kinds else CONTIGUOUS
    return replace(given, shape=tuple(shape), layout=layout if layout.kinds else CONTIGUOUS)


def dimension_recipes(domain: Domain, core: bool) -> Iterator[Recipe | None]:
    signature, plain = domain.spec.signature, (Slot(),) * domain.arity
    turns = itertools.count(1 if core else 10_000)
    smallest = dict(zip(signature.dimensions, itertools.chain((2, 1, 3), itertools.repeat(1)), strict=False))
    yield from typical_recipes(domain, core)
    for name, length in itertools.product(signature.free, [*(0, 1) * core, *LENGTHS[core], *LARGE_LENGTHS[core]]):
        leading = (Slot((2,)),) * domain.arity if length % 3 == 1 and length < _MOST_LEADING else plain
        is_plain = length > 5000 and bool(signature.sizes)  # attributes may multiply the other sizes
        sizes = (smallest if length > 1000 else {}) | {name: length}
        yield sized(domain, leading, sizes, next(turns), given={} if is_plain else None)
    for length in LARGE_LENGTHS[True] if signature.dimensions and signature.result.leading and not core else ():
        yield sized(domain, (Slot((length,)),) * domain.arity, smallest, next(turns))
    for lengths in _TOGETHER[core] if signature.dimensions else ():
        sizes = dict(zip(signature.dimensions, itertools.cycle(lengths), strict=False))
        yield (recipe := sized(domain, plain, sizes, next(turns)))
        yield sized(domain, (Slot((2, 3)),) * domain.arity, sizes, next(turns)) if lengths[0] <= 8 else None
        yield from (sized(domain, plain, sizes | {name: 1}, next(turns)) for name in sizes if len(lengths) > 1)
        yield from _laid_out(domain, recipe) if recipe and lengths[0] in (4, 17, 32) else ()
    for recipe in structures(domain.arity, core):
        yield shaped(domain, recipe, next(turns))
    optional = sorted({name for each in signature.operands for name in each.optional})
    for count, length in itertools.product(range(1, len(optional) + 1), (3, WINDOW) if core else (1, 259)):
        for left_out, shape in itertools.product(itertools.combinations(optional, count), ((), (2,))):
            sizes = dict.fromkeys(signature.dimensions, length) | dict.fromkeys(optional, 5)
            yield sized(domain, (Slot(shape),) * domain.arity, sizes, next(turns), left_out)
    yield from _mismatches(domain) if core else ()
    if core and any(domain.spec.attributes[name].is_number for name in domain.free_attributes):
        yield from _keeping_shape(domain)


def _laid_out(domain: Domain, recipe: Recipe) -> Iterator[Recipe | None]:
    for (position, slot), kind in itertools.product(enumerate(recipe.slots), KINDS):
        for axis in range(len(slot.shape))[-1 if kind in ("transposed", "offset") else -2 :]:
            layout = layout_of_kind(kind, len(slot.shape), axis)
            yield domain.fit(recipe.with_slot(position, replace(slot, layout=layout)))


def _mismatches(domain: Domain) -> Iterator[Recipe | None]:
    """A dimension that two operands share is longer in one of them."""
    if (recipe := plain_recipe(domain)) is None:
        return
    geometry = domain.geometry(recipe)
    for position, (slot, extents) in enumerate(zip(recipe.slots, geometry.operand_extents, strict=True)):
        for axis, extent in enumerate(extents):
            if geometry.names[extent] and sum(extent in each for each in geometry.operand_extents) > 1:
                shape = tuple(size + (at == axis) for at, size in enumerate(slot.shape))
                yield domain.fit(recipe.with_slot(position, replace(slot, shape=shape)))


def _keeping_shape(domain: Domain) -> Iterator[Recipe | None]:
    """Attributes for which the result has the operand's shape. A kernel may take that for leave to copy it."""
    sizes = dict.fromkeys(domain.spec.signature.dimensions, 4)
    if (plain := sized(domain, (Slot(),) * domain.arity, sizes, given={})) is None:
        return
    shape = plain.slots[domain.leader].shape
    drawn = (drawn_attributes(domain, shape, sizes, turn) for turn in range(_KEEPING_DRAWS))
    recipes = [Recipe(plain.slots, each) for each in {str(each): each for each in drawn}.values()]
    keeping = [each for each in recipes if domain.geometry(each).shape == shape]
    yield from map(domain.fit, keeping[:_MOST_KEEPING] if len(keeping) < len(recipes) else [])
