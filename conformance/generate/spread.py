"""Many distinct values, over every exponent and every part of the significand. Edges alone miss a fault of a range."""

from collections.abc import Iterator, Sequence

import numpy as np

from conformance.generate import edges, hard_values
from conformance.generate.crossings import crossings
from conformance.generate.fill import Filler
from conformance.generate.recipe import SCALAR, Recipe, uniform
from conformance.generate.values import WINDOW
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType

_TUPLES = {1: 1 << 16, 2: 1 << 18, 4: 1 << 20, 8: 1 << 20}  # by the bytes of a dtype
_CORE_TUPLES = 4096
_HARD_TUPLES, _AIMED_TUPLES = 1 << 16, 2048
_TAIL, _BINADES_IN_TAILS = 3, 8
_CLIMBING_TUPLES = 16_381
_LENGTH = 16_381
_CASE_ELEMENTS = 1 << 17
_MOST_CALLS = 4000


def spread_values(filler: Filler, cell: DType) -> Iterator[Case | None]:
    """For an elementwise op."""
    domain = filler.domain
    is_hard = domain.spec.is_approximate and cell.is_float and (cell.size > 2 or domain.arity > 1)
    yield from _where_it_is_hard(filler, cell) if is_hard else ()
    for attributes in [{domain.spec.target: each} for each in domain.targets()] or [{}]:
        count = _TUPLES[cell.size] // (1 if cell.size < 4 else max(len(domain.targets()), 1))
        count = min(count, 1 << 8 * cell.size * domain.arity, 256 if cell.kind == "bool" else count)
        count = min(count, _TUPLES[2]) if is_hard else count
        vector = uniform(domain.arity, (_LENGTH,), **attributes)
        if not attributes or domain.budget.has_target(attributes[domain.spec.target], core=True):
            for columns in (_columns(filler, cell, count), crossings(filler, vector, cell)):
                yield from _in_vectors(filler, vector, cell, columns)
    yield from _alone(filler, cell, _columns(filler, cell, domain.budget.single_tuples), core=False)
    yield from _ordinary_scalars(filler, cell)


def core_spread(filler: Filler, cell: DType) -> Iterator[Case | None]:
    """A few for every profile, for an op whose edges say little of its accuracy."""
    columns = _columns(filler, cell, _CORE_TUPLES)
    for column, hard in zip(columns, _hard_columns(filler, cell, _CORE_TUPLES // 2), strict=True):
        column[::2] = hard
    yield from _in_vectors(filler, uniform(filler.domain.arity, (1024,)), cell, columns)
    yield from _alone(filler, cell, [each[: filler.domain.budget.single_tuples] for each in columns], core=True)


def climbing(filler: Filler, cell: DType, starts: Sequence[Array], bits: int) -> Iterator[Case | None]:
    """Tuples near given ones: each operand is moved by up to 2^bits ulps."""
    columns = [np.resize(each, _CLIMBING_TUPLES) for each in starts]
    columns = [hard_values.around(each, filler.rng, bits) if exact.is_float(each) else each for each in columns]
    return _in_vectors(filler, uniform(filler.domain.arity, (_LENGTH,)), cell, columns)


def _where_it_is_hard(filler: Filler, cell: DType) -> Iterator[Case | None]:
    """In the body of a vector loop, in its tail, and alone."""
    domain, rng = filler.domain, filler.rng
    vector, tail = (uniform(domain.arity, (length,)) for length in (_LENGTH, _TAIL))
    hard, aimed = _hard_columns(filler, cell, _HARD_TUPLES), hard_values.aimed(filler, cell, _AIMED_TUPLES)
    for columns in (hard, aimed):
        yield from _in_vectors(filler, vector, cell, columns)
        yield from _alone(filler, cell, [each[: domain.budget.single_tuples] for each in columns], core=True)
        yield from _alone(filler, cell, [each[-domain.budget.single_tuples :] for each in columns], core=False)
    for position in domain.spec.promoted:
        for recipe, binades in ((vector, None), (tail, _BINADES_IN_TAILS)):
            own = hard_values.strata(domain.ends(position, cell), rng, binades)
            own = own[:: domain.budget.tail_step if binades else 1]
            beside = _hard_columns(filler, cell, min(len(own), _HARD_TUPLES - 1)) if domain.arity > 1 else [own]
            columns = [own if at == position else np.resize(each, len(own)) for at, each in enumerate(beside)]
            yield from _in_vectors(filler, recipe, cell, columns)


def _hard_columns(filler: Filler, cell: DType, count: int) -> list[Array]:
    domain = filler.domain
    if domain.arity == 1:
        return [hard_values.hard(filler, cell, count)]
    return [hard_values.mixed(filler, domain.own_dtype(at, cell), count) for at in range(domain.arity)]


def _columns(filler: Filler, cell: DType, count: int) -> list[Array]:
    """One per operand. Every fourth value of a later one is near the first's, so that they cancel or nearly tie."""
    spec, rng = filler.domain.spec, filler.rng
    dtypes = [filler.domain.own_dtype(position, cell) for position in range(len(spec.names))]
    columns = [edges.spread(dtype, count, rng) for dtype in dtypes]
    first, *later = spec.promoted
    if cell.size == 1 and cell.kind != "bool" and later and count == 1 << 16:
        columns[first], columns[later[0]] = np.arange(count, dtype=np.uint16).view(cell.numpy).reshape(-1, 2).T
        return columns
    for position in (each for each in later if dtypes[each] is cell and cell.kind != "bool"):
        columns[position][::4] = edges.nearby(columns[first][::4], rng)
    return columns


def _in_vectors(filler: Filler, vector: Recipe, cell: DType, columns: Sequence[Array]) -> Iterator[Case | None]:
    """An operand that must be a single value has one for each call, so the calls are then short."""
    domain = filler.domain
    recipe = domain.fit(vector)
    if recipe is not None and not all(slot.shape for slot in recipe.slots) and domain.budget.varies_shapes:
        recipe = domain.fit(uniform(domain.arity, (1024,), **vector.attributes))
    if recipe is None or not columns or not len(columns[0]):
        return
    blanks = filler.skeleton(recipe, cell).operands
    width = max(each.size for each in blanks)
    most = _MOST_CALLS * (8 if domain.spec.is_approximate and all(slot.shape for slot in recipe.slots) else 1)
    calls = 1 if domain.budget.compiles_constants(recipe.slots) else min(-(-len(columns[0]) // width), most)
    rows = [np.resize(each, (calls, width))[:, : blank.size] for each, blank in zip(columns, blanks, strict=True)]
    step = max(_CASE_ELEMENTS // width, 1)
    for start in range(0, calls, step):
        parts = [exact.convert(row[start : start + step], blank.dtype) for row, blank in zip(rows, blanks, strict=True)]
        yield filler.packed(recipe, cell, parts)


def _alone(filler: Filler, cell: DType, columns: Sequence[Array], core: bool) -> Iterator[Case | None]:
    """Kernels have another path for what does not fill a vector."""
    domain = filler.domain
    single = domain.fit(uniform(domain.arity, (1,)))
    is_affordable = domain.budget.varies_shapes or domain.budget.has_single_elements(cell, core)
    if is_affordable and single is not None and all(slot.shape == (1,) for slot in single.slots):
        yield from _in_vectors(filler, single, cell, columns)


def _ordinary_scalars(filler: Filler, cell: DType) -> Iterator[Case | None]:
    """Such as people write. A kernel may have a short cut for one, or work out its reciprocal."""
    domain = filler.domain
    numbers = edges.written_numbers(cell)[:: domain.budget.scalar_step]
    for position in (at for at in domain.spec.promoted if "scalar" in domain.forms[at] and len(numbers)):
        recipe = domain.fit(uniform(domain.arity, (WINDOW,)).with_slot(position, SCALAR))
        if recipe is None or domain.budget.compiles_constants(recipe.slots):
            continue
        columns: list[Array | None] = []
        for at, blank in enumerate(filler.skeleton(recipe, cell).operands):
            values = edges.moderate(domain.own_dtype(at, cell), len(numbers) * blank.size, filler.rng)
            columns.append(exact.convert(numbers if at == position else values, blank.dtype).reshape(len(numbers), -1))
        yield filler.packed(recipe, cell, columns)
