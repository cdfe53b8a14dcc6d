"""Calls at the scale of real models: their shapes, the sizes at which threads start, and the most that is claimed."""

import itertools
from collections.abc import Iterator

import numpy as np

from conformance.generate import edges
from conformance.generate.attributes import with_defined_attributes
from conformance.generate.dimensions import shaped
from conformance.generate.domain import Domain
from conformance.generate.fill import PERIOD, Filler
from conformance.generate.numerics import numeric_cases
from conformance.generate.recipe import Recipe, Slot, uniform
from conformance.model.case import Case
from conformance.model.dtypes import DType
from conformance.model.layout import KINDS, Layout, Shape, layout_of_kind

# A tensor of a model, and what is broadcast against it.
_OF_MODELS: list[tuple[Shape, Shape]] = [
    ((2, 48, 7, 7), (48, 1, 1)),
    ((1, 130, 3, 5), (1, 130, 1, 1)),
    ((2, 67, 4, 4), (2, 67, 1, 1)),
    ((2, 7, 7, 40), (40,)),
    ((2, 4, 33, 33), (2, 1, 1, 33)),
    ((2, 4, 33, 33), (33, 33)),
    ((3, 20, 96), (3, 20, 1)),
]
_CHANNELS_LAST = Layout((0, 2, 3, 1))
_AXES = [(0, 2, 3), (3, 2), (2, 0, 1), (3, 1, 0), (-1, 1, -2), (2, 3, 0, 1), 0, 1, 2, 3]
# A vocabulary, hidden sizes and a batch, each with its axis. A row of the last is longer than float16 can count.
_ROWS_OF_MODELS = [((1, 50_257), -1), ((3, 8192), -1), ((2, 7, 768), -1), ((4096, 2), 0), ((1, 65_536), 1)]
_WIDE: Shape = (523, 1021)
_LONG_ROWS = (PERIOD * 2 + 1, 70_001)
_LONGEST = (1 << 22) - 3
_RACED = 65_536 + 67


def at_scale(filler: Filler, cell: DType) -> Iterator[Case | None]:
    domain, budget = filler.domain, filler.domain.budget
    has_most = budget.has_largest(cell, domain.claimed)
    for turn, given in enumerate([*_of_models(domain), *(_large(domain) if has_most else ())]):
        recipe = shaped(domain, given, turn)
        if recipe is not None and budget.is_turn_of(cell, domain.claimed, turn):
            case = filler.random(with_defined_attributes(domain, recipe, turn), cell, 1)
            yield (
                case
                if domain.spec.signature.is_elementwise
                else _with_extremes(filler, case, 1 + (case.weight < 1 << 20))
            )
    for turn, (shape, axis) in enumerate(_ROWS_OF_MODELS if domain.spec.accumulates else ()):
        signature = domain.spec.signature
        recipe = Recipe((Slot(shape),), {signature.axis: axis} if signature.axis else {})
        if signature.takes_any_shape and domain.fit(recipe):
            yield from numeric_cases(filler, recipe, cell, turn)
    if not domain.spec.signature.takes_any_shape or not budget.varies_shapes:
        return
    for length in _LONG_ROWS if domain.spec.signature.is_along_axis else ():
        if recipe := domain.fit(uniform(1, (length,))):
            yield _with_extremes(filler, filler.random(recipe, cell, 1, plain=True), 6)
    # A race shows in some calls only.
    if not domain.spec.is_approximate and (recipe := domain.fit(uniform(domain.arity, (_RACED,)))):
        case = filler.random(recipe, cell, 4, plain=True)
        yield from itertools.repeat(case, budget.raced_calls(has_most) // case.count)


def _of_models(domain: Domain) -> Iterator[Recipe]:
    arity, signature = domain.arity, domain.spec.signature
    for turn, (whole, part) in enumerate(_OF_MODELS if arity > 1 else _OF_MODELS[::3]):
        slots = (Slot(whole), *(Slot(part),) * (arity - 1))
        yield Recipe(slots)
        if arity > 1:
            yield Recipe(
                slots[::-1] if turn % 2 or len(whole) < 4 else (Slot(whole, layout=_CHANNELS_LAST), *slots[1:])
            )
    takes_several = signature.axis and domain.spec.attributes[signature.axis].type == "axes"
    for turn, axis in enumerate(_AXES if signature.axis and signature.takes_any_shape else ()):
        if takes_several or isinstance(axis, int):
            slot = Slot((3, 20, 5, 6), layout=_CHANNELS_LAST) if turn % 3 == 2 else Slot((3, 20, 5, 6))
            yield Recipe(
                (slot,), {signature.axis: axis, **({signature.keepdims: bool(turn % 2)} if signature.keepdims else {})}
            )


def _large(domain: Domain) -> Iterator[Recipe]:
    """The reference of an approximate op takes too long for these."""
    arity, signature, plain = domain.arity, domain.spec.signature, Slot(_WIDE)
    if not domain.budget.varies_shapes or not signature.takes_any_shape or domain.spec.is_approximate:
        return
    yield uniform(arity, (_LONGEST,))
    laid_out = [Slot(_WIDE, layout=layout_of_kind(kind, 2)) for kind in KINDS]
    if signature.axis:
        yield from (Recipe((slot,), {signature.axis: axis}) for slot in (plain, *laid_out[:2]) for axis in (0, 1))
        return
    for turn, slot in enumerate([*laid_out, *[Slot(_WIDE[1:]), Slot((_WIDE[0], 1))] * (arity > 1)]):
        yield Recipe((plain,) * arity).with_slot(arity - 1 - turn % arity, slot)


def _with_extremes(filler: Filler, case: Case, count: int) -> Case:
    """Ordinary values but for a few, which may decide a row wherever they stand. The first call has them at the end."""
    rng, given = filler.rng, case.operands[filler.domain.leader]
    if given.size < 2:
        return case
    plain = edges.ordinary(given.dtype)
    between = rng.choice(plain[1:-1], (1, PERIOD)) if len(plain) > 2 else np.resize(plain, (count, 1))
    data = np.tile(between, (count // len(between), -(-given.size // between.shape[1])))[:, : given.size].copy()
    places = rng.integers(given.size, size=(count, 2))
    places[0] = given.size - 1, given.size - 2
    np.put_along_axis(data, places, plain[[0, -1]], axis=1)
    repeated = case.repeated(count)
    spiked = repeated.with_operand(filler.domain.leader, given.holding(data.reshape(count, *given.shape)))
    return filler.domain.within_ranges(spiked)
