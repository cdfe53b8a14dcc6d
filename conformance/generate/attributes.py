"""Values for an op's attributes: every choice of axes, and draws for the other types."""

import itertools
import math
import random
from collections.abc import Iterator, Mapping
from typing import Any

from conformance.generate.domain import Domain
from conformance.generate.recipe import Recipe, Slot
from conformance.model.layout import Shape
from conformance.spec.attribute import Attribute, entries_of

_MOST_VARIED_AXES = 3
_REDRAWS = 6
_DRAWS_PER_SHAPE = 15
# Attributes may make a result larger than its operands: up to so many elements, or so many times as large.
_MOST_ELEMENTS, _MOST_GROWTH = 20_000, 4


def axis_choices(domain: Domain, rank: int) -> list[dict[str, Any]]:
    """Every valid value of the attributes that name axes, at this rank."""
    signature = domain.spec.signature
    name, flag = signature.axis, signature.keepdims
    axes: list[Any] = [None, *range(-rank, rank)] if signature.merges_axes else list(range(-max(rank, 1), rank))
    if name and domain.spec.attributes[name].type == "axes":
        several = [each for size in (2, 3) for each in itertools.combinations(range(min(rank, 4)), size)]
        axes += [(), *([(rank - 1,)] if rank else []), *several, *([(-1, 0)] if rank > 1 else [])]
    return [
        {key: value for key, value in ((name, axis), (flag, keeps)) if key}
        for axis in (axes if name else [None])
        for keeps in ((False, True) if flag else (False,))
    ]


def drawn_attributes(domain: Domain, shape: Shape, sizes: Mapping[str, int], turn: int) -> dict[str, Any]:
    """Those that name no axis. The turn fixes them, and takes each choice or claimed value in order."""
    spec, chance, rank = domain.spec, random.Random(turn) if domain.free_attributes else None, len(shape)
    drawn: dict[str, Any] = {spec.target: targets[turn % len(targets)]} if (targets := domain.targets()) else {}
    for name in domain.free_attributes:
        assert chance is not None
        attribute = spec.attributes[name]
        listed = domain.attribute_values.get(name) or attribute.choices or (False, True) * (attribute.type == "flag")
        if listed:
            drawn[name], turn = listed[turn % len(listed)], turn // len(listed)
        elif attribute.view:
            drawn[name] = attribute.view.drawn(shape, chance)
        else:
            drawn[name] = attribute.assembled(_entries(attribute, rank, sizes, chance))
    for pair in spec.signature.either:
        assert chance is not None
        if all(drawn[name] is not None for name in pair):
            drawn[chance.choice(pair)] = None
    return drawn


def with_drawn(domain: Domain, recipe: Recipe, turn: int) -> Recipe:
    """For a recipe whose attributes are those that name axes."""
    sizes = domain.geometry(recipe).sizes if any(each.dimensions for each in domain.spec.attributes.values()) else {}
    drawn = drawn_attributes(domain, recipe.slots[domain.leader].shape, sizes, turn)
    return Recipe(recipe.slots, {**recipe.attributes, **drawn})


def with_attributes(domain: Domain, recipe: Recipe, turn: int) -> Recipe:
    """The recipe as it is, if it has its own, or if these are not claimed."""
    given = recipe.attributes
    if not domain.spec.attributes or (given and given.keys() >= set(domain.free_attributes)):
        return recipe
    if given and not domain.spec.signature.takes_any_shape:
        return recipe  # its sizes were made to suit them
    choices = [given] if given else axis_choices(domain, len(recipe.slots[domain.leader].shape))
    fitted = domain.fit(with_drawn(domain, Recipe(recipe.slots, choices[turn * 7 % len(choices)]), turn))
    if fitted is None or not domain.free_attributes:
        return fitted or recipe
    most = max(_MOST_ELEMENTS, _MOST_GROWTH * max(math.prod(slot.shape) for slot in recipe.slots))
    return fitted if math.prod(domain.geometry(fitted).shape or ()) <= most else recipe


def with_defined_attributes(domain: Domain, recipe: Recipe, turn: int) -> Recipe:
    """An open call, or an empty result, would waste its structure. So it is drawn again, and then made plainer."""
    drawn = with_attributes(domain, recipe, turn)
    has_elements = domain.free_attributes and all(math.prod(slot.shape) for slot in recipe.slots)
    for attempt in range(1, _REDRAWS if has_elements and drawn is not recipe else 0):
        if 0 not in (domain.geometry(drawn).shape or ()) and not domain.is_open_whatever_the_values(drawn):
            break
        drawn = with_attributes(domain, recipe, turn + 7919 * attempt)
    given = [(name, each) for name, each in domain.spec.attributes.items() if drawn.attributes.get(name) is not None]
    integers = {name: each for name, each in given if each.type == "integer"}
    while integers and drawn is not recipe and domain.is_open_whatever_the_values(drawn):
        nearer = {
            name: each.assembled(
                [each.plainest + int((n - each.plainest) / 2) for n in entries_of(drawn.attributes[name])]
            )
            for name, each in integers.items()
        }
        fitted = domain.fit(Recipe(drawn.slots, {**drawn.attributes, **nearer}))
        if fitted is None or fitted.attributes == drawn.attributes:
            break
        drawn = fitted
    return drawn


def attribute_recipes(domain: Domain, core: bool) -> Iterator[Recipe]:
    """A few small shapes with many values of the attributes, and axes that are invalid. For an op of any shapes."""
    signature, arity = domain.spec.signature, domain.arity
    shapes: list[Shape] = (
        [(), (4,), (3, 4), (0,), (0, 3)] if core else [(2, 3, 4), (1, 5), (35, 3), (2, 0, 3), (2, 3, 2, 3)]
    )
    for shape in shapes if signature.is_along_axis else ():
        for attributes in axis_choices(domain, len(shape)):
            yield Recipe((Slot(shape),), attributes)
    if signature.axis:
        repeated = [(0, 0), (0, -2)] if domain.spec.attributes[signature.axis].type == "axes" else []
        for axis in (2, -3) if core else repeated:
            yield Recipe((Slot((3, 4)),), {signature.axis: axis})
    shapes = [(1,), (4,), (11,), (3, 4), (2, 3, 2)] if core else [(2,), (3,), (7,), (1, 5), (10, 11), (2, 0, 3)]
    # With more attributes, there are more ways in which signs and ends can go together.
    draws = _DRAWS_PER_SHAPE * (4 if len(domain.free_attributes) > 2 else 1)
    for at, shape in enumerate(shapes if domain.free_attributes else ()):
        for turn in range(draws * at, draws * (at + 1)):
            yield with_attributes(domain, Recipe((Slot(shape),) * arity), turn + 1000 * core)
    for name, view in signature.views if core else ():
        yield from (Recipe((Slot((3, 4)),), {name: each}) for each in view.invalid((3, 4)))


def _entries(attribute: Attribute, rank: int, sizes: Mapping[str, int], chance: random.Random) -> list[float]:
    varied, each_axis = chance.sample(range(rank), min(rank, _MOST_VARIED_AXES)), attribute.length or 1
    low, high, *further = attribute.tested(sizes)
    goes_further, entries = further and chance.random() < 0.35, []
    for at in range(attribute.entry_count(rank)):
        if attribute.per_axis and at // each_axis not in varied:
            entries.append(attribute.plainest)
        elif goes_further and chance.random() < 0.7:
            entries.append(type(attribute.plainest)(chance.choice(further)))
        else:
            entries.append(_number(attribute, low, high, chance))
    return entries


def _number(attribute: Attribute, low: float, high: float, chance: random.Random) -> float:
    """The ends of the range and the plainest value come often, and so do small integers."""
    if attribute.type == "real":
        between = min(max(float(f"{chance.uniform(low, high):.3g}"), low), high)
        return float(chance.choice([low, high, attribute.plainest, between, between]))
    near = min(max(attribute.plainest + chance.randint(-2, 3), low), high)
    return int(chance.choice([low, high, near, near, near, *(chance.randint(int(low), int(high)) for _ in range(3))]))
