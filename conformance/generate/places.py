"""Values that show where an element went: data in which no two are alike, and indices of every place and of none."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.recipe import Recipe
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType

_MOST_TOLD_APART = 1 << 17


def distinct_values(dtype: DType, count: int, rng: np.random.Generator) -> Array:
    """In a random order. None is zero, or special. They repeat only where the dtype has too few."""
    places = rng.permutation(count)
    if dtype.kind == "bool":
        return np.asarray(places % 2 == 0)
    if not dtype.is_float or count <= 2**dtype.precision:
        return exact.convert(places % (2 ** min(8 * dtype.size, 62) - 1) + 1, dtype)
    first, last = exact.ordinal(exact.convert(np.array([dtype.smallest_normal, 1024]), dtype)).tolist()
    return exact.of_ordinal(last - places % (last - first), dtype)


def told_apart(domain: Domain, case: Case, rng: np.random.Generator, calls: slice = slice(None)) -> Case:
    """In some calls, the elements of the operands that the op passes on all differ from one another."""
    spec = domain.spec
    moved = {
        at: given
        for at, ((name, described), given) in enumerate(zip(spec.operands.items(), case.operands, strict=True))
        if name in spec.selected and given.is_tensor and not (described.sorted or described.range)
    }
    total, start = sum(each.size for each in moved.values()), 0
    if total > _MOST_TOLD_APART or len({each.dtype for each in moved.values()}) != 1:
        return case
    values = distinct_values(next(iter(moved.values())).dtype, total, rng)
    for position, given in moved.items():
        data = given.data.copy()
        data[calls] = values[start : (start := start + given.size)].reshape(given.shape)
        case = case.with_operand(position, given.holding(data))
    return domain.within_claimed_values(case)


def with_own_dtypes(domain: Domain, recipe: Recipe, turn: int) -> Recipe:
    """Each independent operand takes its dtypes in turn."""
    for position, dtypes in domain.independent.items():
        if len(dtypes) > 1 and recipe.slots[position].form not in ("scalar", "omitted"):
            recipe = recipe.with_slot(position, replace(recipe.slots[position], dtype=dtypes[turn % len(dtypes)]))
    return recipe


def placed_cases(filler: Filler, case: Case) -> Iterator[Case]:
    """A case of random values, with every other call told apart and its indices spread. Then some from the end."""
    domain, rng = filler.domain, filler.rng
    if domain.spec.moves:
        case = told_apart(domain, case, rng, slice(case.count > 1, None, 2))
    case = with_spread_indices(filler, case)
    yield case
    for position in _with_rule_for_others(domain, case):
        given, (low, high) = case.operands[position], domain.range_of(case, position)
        if given.dtype.lowest and given.size and low <= high:
            shifted = np.fmax(given.data[-1:].astype(np.int64) - (high + 1 - low), given.dtype.lowest)
            shifted.flat[0] = low - 1
            data = np.where(rng.random(shifted.shape) < 0.8, shifted.astype(given.data.dtype), given.data[-1:])
            yield domain.within_claimed_values(case.call(case.count - 1).with_operand(position, given.holding(data)))


def with_spread_indices(filler: Filler, case: Case) -> Case:
    """Integers that have a range are drawn from all of it, ends and repeats too, as far as their dtype goes."""
    domain, rng = filler.domain, filler.rng
    for position in _indices(domain, case):
        given, (low, high) = case.operands[position], domain.range_of(case, position)
        low, high = int(max(low, given.dtype.lowest)), int(min(high, given.dtype.highest, 1 << 62))
        if low <= high and given.size:
            rows = rng.integers(low, high + 1, (case.count, given.size))
            rows[::2, -1], rows[1::2, -1], rows[1::4, 0] = high, low, high
            rows[3::4, : given.size // 2 + 1] = rows[3::4, :1]
            case = case.with_operand(position, given.holding(rows.astype(given.data.dtype).reshape(given.data.shape)))
    return domain.within_claimed_values(case)


def beyond_ranges(filler: Filler, recipe: Recipe, cell: DType) -> Iterator[Case]:
    """One invalid index to a call: just past each end, far past it, and one that only a narrower dtype makes valid."""
    domain = filler.domain
    for turn in range(domain.own_dtype_count):
        valid = filler.random(with_own_dtypes(domain, recipe, turn), cell, 1, plain=True)
        valid = told_apart(domain, valid, filler.rng)
        for position in _with_rule_for_others(domain, valid):
            given, (low, high) = valid.operands[position], domain.range_of(valid, position)
            least, most, span = given.dtype.lowest, given.dtype.highest, high + 1 - low
            wrapping = [2**bits + low + 1 for bits in (8, 16, 32)]
            numbers = [high + 1, high + 2, low - span - 1, low - span, 100_003, -100_003, *wrapping, most, least]
            numbers = [each for each in dict.fromkeys(numbers) if least <= each <= most and not low <= each <= high]
            rows = given.data.reshape(1, -1).repeat(len(numbers), axis=0)
            if rows.size:
                rows[range(len(rows)), np.arange(len(rows)) * 5 % given.size] = np.array(numbers, rows.dtype)
                data = rows.reshape(len(rows), *given.shape)
                yield domain.within_claimed_values(
                    valid.repeated(len(rows)).with_operand(position, given.holding(data))
                )


def _indices(domain: Domain, case: Case) -> list[int]:
    return [at for at in domain.ranged if case.operands[at].dtype.kind == "integer" and case.operands[at].is_tensor]


def _with_rule_for_others(domain: Domain, case: Case) -> list[int]:
    """Those for which the spec says what a value outside the range may give."""
    rules = {each.rule for output in domain.spec.outputs for each in output.special}
    return [at for at in _indices(domain, case) if f"invalid-{domain.spec.names[at].lower()}" in rules]
