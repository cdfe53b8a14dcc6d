"""The edge grid for reductions: every choice of axes, and every edge at every place along an axis."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from conformance.generate import edges
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler, cross
from conformance.generate.recipe import Recipe, Slot
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType
from conformance.model.layout import Shape


def axis_choices(domain: Domain, rank: int) -> list[dict[str, Any]]:
    """Every valid value of the op's attributes at this rank."""
    spec = domain.spec
    name, flag = spec.attribute_of_type("axis", "axes"), spec.attribute_of_type("flag")
    axes: list[Any] = [None, *range(-rank, rank)]
    if name and spec.attributes[name] == "axes":
        several = [each for size in (2, 3) for each in itertools.combinations(range(min(rank, 4)), size)]
        axes += [(), *([(rank - 1,)] if rank else []), *several, *([(-1, 0)] if rank > 1 else [])]
    return [
        {key: value for key, value in ((name, axis), (flag, keeps)) if key}
        for axis in (axes if name else [None])
        for keeps in ((False, True) if flag else (False,))
    ]


def axis_recipes(domain: Domain, core: bool) -> Iterator[Recipe]:
    shapes: list[Shape] = (
        [(), (4,), (3, 4), (0,), (0, 3)] if core else [(2, 3, 4), (1, 5), (35, 3), (2, 0, 3), (2, 3, 2, 3)]
    )
    for shape in shapes:
        for attributes in axis_choices(domain, len(shape)):
            yield Recipe((Slot(shape),), attributes)
    if name := domain.spec.attribute_of_type("axis", "axes"):
        repeated = [(0, 0), (0, -2)] if domain.spec.attributes[name] == "axes" else []
        for axis in (2, -3) if core else repeated:
            yield Recipe((Slot((3, 4)),), {name: axis})


def reduction_values(filler: Filler, cell: DType, core: bool) -> Iterator[Case | None]:
    domain = filler.domain
    values = edges.core_edges(cell) if core else domain.edges(cell)
    if domain.cost.compiles:
        # One shape in the core and one beyond it, with each edge at some place in a long row or in a pair.
        pairs = np.stack(cross([edges.core_edges(cell)] * 2), axis=1)
        rows = pairs[:, np.arange(67) * 5 % 67 // 66] if core else pairs
        yield from itertools.islice(_along_each_axis(filler, cell, rows), 1 if core else 3)
        return
    yield from _along_each_axis(filler, cell, np.stack(cross([values] * 2), axis=1))
    yield from _along_each_axis(
        filler, cell, np.stack(cross([edges.core_edges(cell)] * 3), axis=1) if core else values[:, None]
    )
    for length in (67,) if core else (17, 131):
        # Each edge at each place, once alone and once tied with a later place.
        rows = filler.rng.choice(edges.ordinary(cell), (2, len(values), length, length))
        places = np.arange(length)
        rows[:, :, places, places] = values[:, None]
        rows[1, :, places, (places * 7 + 5) % length] = values
        yield from _along_each_axis(filler, cell, rows.reshape(-1, length)[:: 1 if core else 5])


def _along_each_axis(filler: Filler, cell: DType, rows: Array) -> Iterator[Case | None]:
    """Each row is to be reduced: as a tensor of its own, as the inner axis and as the outer one."""
    domain = filler.domain
    name = domain.spec.attribute_of_type("axis", "axes")
    most = 150 if domain.cost.slow_calls or domain.cost.compiles else 600
    if recipe := domain.fit(Recipe((Slot(rows.shape[1:]),))):
        yield filler.packed(recipe, cell, [rows[:: -(-len(rows) // most) | 1]])
    for data, axis in ((rows, -1), (rows.T, 0)) if name else ():
        if recipe := domain.fit(Recipe((Slot(data.shape),), {str(name): axis})):
            yield filler.packed(recipe, cell, [data.reshape(1, -1)])
