"""The edge grid for an op that works along an axis of one operand: every edge at every place in a row."""

import itertools
from collections.abc import Iterator

import numpy as np

from conformance.generate import edges
from conformance.generate.attributes import with_defined_attributes
from conformance.generate.fill import Filler, cross
from conformance.generate.recipe import Recipe, Slot
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType


def row_values(filler: Filler, cell: DType, core: bool) -> Iterator[Case | None]:
    domain = filler.domain
    values = edges.core_edges(cell) if core else domain.edges(cell)
    if not domain.budget.varies_shapes:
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
    """Each row as a tensor of its own, as the inner axis and as the outer one."""
    domain = filler.domain
    name, most = domain.spec.signature.axis, domain.budget.single_rows
    if recipe := domain.fit(Recipe((Slot(rows.shape[1:]),))):
        yield filler.packed(recipe, cell, [rows[:: -(-len(rows) // most) | 1]])
    for turn, (data, axis) in enumerate(((rows, -1), (rows.T, 0)) if name else ()):
        if recipe := domain.fit(Recipe((Slot(data.shape),), {name: axis})):
            recipe = with_defined_attributes(domain, recipe, rows.shape[1] + turn)
            yield filler.packed(recipe, cell, [data.reshape(1, -1)])
