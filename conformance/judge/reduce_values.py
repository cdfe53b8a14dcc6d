"""Make a failing call's values as plain as they can be, and say which of them the fault needs."""

import itertools
from collections.abc import Iterator

import numpy as np

from conformance.generate import edges
from conformance.judge import classes, edits
from conformance.judge.compare import Failure
from conformance.judge.lab import Lab
from conformance.judge.needs import Need, are_close, exactly, need, value_dtype
from conformance.judge.reduce_structure import focus
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64, Array, bits_of
from conformance.reference.expectation import ANYTHING

_PLAIN = np.array([1, 2, 3, 5, 9, 20, 37])
_PERIOD = 11
_MOST_GROUPS = 6


def reduce_values(lab: Lab, failure: Failure) -> Failure:
    if simplest := lab.first(plain_fills(failure.case), failure):
        return simplest
    failure = lab.first(_focus_everywhere(lab, failure), failure) or failure
    for _ in range(4):
        before = failure
        for masks in _equal_groups(failure.case):
            failure = _plainer(lab, failure, masks)
        for position, given in enumerate(failure.case.operands):
            if given.form != "omitted" and given.size:
                failure = _plainer_operand(lab, failure, position)
        if failure is before:
            break
    return failure


def plain_fills(case: Case) -> Iterator[Case]:
    """Small positive integers, unequal where they can be."""
    arity = len(case.operands)
    if all(each.size <= 1 for each in case.operands):
        tuples = sorted(itertools.product(_PLAIN[: max(arity, 3)], repeat=arity), key=lambda each: -len(set(each)))
        yield edits.filled(case, [np.array(column)[:, None] for column in zip(*tuples, strict=True)])
        return
    rng = np.random.default_rng(0)
    # Each later operand in a band of its own keeps bounds in order; narrow ones suit counts, such as a shift's.
    for lows, highs in (([1, 10, 20, 30], [31, 15, 25, 35]), ([1] * 4, [10] * 4), ([1] * 4, [10, 4, 4, 4])):
        columns = [rng.integers(low, high, (4, _PERIOD)) for low, high in zip(lows[:arity], highs[:arity], strict=True)]
        truths = [
            column % 2 if each.dtype.kind == "bool" else column
            for column, each in zip(columns, case.operands, strict=True)
        ]
        yield edits.filled(case, truths)


def value_needs(lab: Lab, failure: Failure) -> list[Need]:
    """Of a call whose values `reduce_values` has made plain. The most special need comes first."""
    case, names = failure.case, lab.spec.names
    ranked: list[tuple[int, Need]] = []
    singles: dict[int, Array] = {}
    for position, given in enumerate(case.operands):
        if given.form == "omitted" or not given.size or given.dtype.kind == "bool":
            continue
        ranks = classes.ranks(given.data, value_dtype(lab.reference, case, position))
        if len(np.unique(bits_of(given.data))) == 1:
            singles[position] = given.data.reshape(-1)[:1]
        for rank in np.unique(ranks[ranks > classes.ORDINARY]).tolist()[-2:]:
            # A value is no need if the other operands leave it no choice, as a bound's partner may.
            if (
                lab.reference.expect(edits.substituted(case, {position: ranks == rank}, _PLAIN)).duties() != ANYTHING
            ).any():
                ranked.append((rank, need(classes.CLASSES[rank].name, names[position])))
    found = [each for _, each in sorted(ranked, reverse=True)]
    if lab.is_dear(failure.symptom) or not singles:
        return found
    for first, second in itertools.combinations(singles, 2):
        values = [exact.convert(singles[position], FLOAT64) for position in (first, second)]
        is_equal = values[0] == values[1] and singles[first].tolist() == singles[second].tolist()
        if are_close(*values)[0] and np.isfinite(values[0])[0] and values[0][0] + values[1][0] != 0:
            apart = (
                edits.substituted(case, {at: np.array(True)}, _ladder(lab, case, at, far_from=values[0]))
                for at in (first, second)
            )
            if lab.first(apart, failure) is None:
                relation = need("equal" if is_equal else "close", names[first], names[second])
                return [*found, relation] if is_equal else [relation]
    return _exact_values(lab, failure, singles, found) + found


def _exact_values(lab: Lab, failure: Failure, singles: dict[int, Array], found: list[Need]) -> list[Need]:
    """Values that no other will do for: a constant that a kernel singles out, or one entry of a table."""
    case = failure.case
    if not found and lab.first([_scaled(case)], failure):
        return []
    needs = []
    for position, value in singles.items():
        rank = int(classes.ranks(value, value_dtype(lab.reference, case, position))[0])
        if rank == classes.ORDINARY or classes.CLASSES[rank].family in ("negative", "fraction", "large"):
            ladder = _ladder(lab, case, position)
            others = edits.substituted(case, {position: np.array(True)}, ladder[bits_of(ladder) != bits_of(value)])
            is_tested = np.count_nonzero(lab.reference.expect(lab.affordable(others)).duties() != ANYTHING) > 3
            if is_tested and lab.first([others], failure) is None:
                needs.append(exactly(lab.spec.names[position], value))
    return needs


def _scaled(case: Case) -> Case:
    """Ordinary values moved, with their order kept."""
    return edits.each_operand(
        case,
        lambda _, each: (
            each
            if each.dtype.kind == "bool"
            else each.holding(exact.convert(exact.convert(each.data, FLOAT64) * 2 + 1, each.dtype))
        ),
    )


def _focus_everywhere(lab: Lab, failure: Failure) -> Iterator[Case]:
    case, shape = failure.case, edits.whole_shape(failure.case)
    if shape is None or not edits.length_of(case) or all(each.size == 1 for each in case.operands):
        return
    whole = [np.broadcast_to(case.aligned(position)[0], shape) for position in range(len(case.operands))]
    if failure.wrong is not None and not lab.spec.reduces:
        yield edits.filled(case, [np.reshape(each[focus(lab, failure)], (1, 1)) for each in whole])
    else:
        # Which element matters is not known, so try the first of each mix of classes.
        flat = [each.reshape(-1)[:5000] for each in whole]
        mixes = np.stack([classes.ranks(each, given.dtype) for each, given in zip(flat, case.operands, strict=True)])
        firsts = np.unique(mixes, axis=1, return_index=True)[1]
        yield edits.filled(case, [each[firsts, None] for each in flat])


def _equal_groups(case: Case) -> Iterator[dict[int, Array]]:
    """Operands that hold one and the same value, which may have to move together."""
    groups: dict[float, dict[int, Array]] = {}
    for position, given in enumerate(case.operands):
        if given.form != "omitted" and given.dtype.kind != "bool" and len(np.unique(bits_of(given.data))) == 1:
            groups.setdefault(float(exact.convert(given.data, FLOAT64).flat[0]), {})[position] = np.ones(
                given.data.shape, bool
            )
    return (group for group in groups.values() if len(group) > 1)


def _plainer_operand(lab: Lab, failure: Failure, position: int) -> Failure:
    """An operand as a whole, then by classes of values, then value by value."""
    given = failure.case.operands[position]
    if len(np.unique(bits_of(given.data))) > 1:
        plain = (
            failure.case.with_operand(position, fills.operands[position].holding(fills.operands[position].data[:1]))
            for fills in plain_fills(failure.case)
        )
        if simpler := lab.first(plain, failure):
            return simpler
        ranks = classes.ranks(given.data, value_dtype(lab.reference, failure.case, position))
        for rank in np.unique(ranks).tolist()[::-1]:
            failure = _plainer(lab, failure, {position: ranks == rank})
    bits = bits_of(failure.case.operands[position].data)
    if len(distinct := np.unique(bits)) <= _MOST_GROUPS:
        for value in distinct:
            failure = _plainer(lab, failure, {position: bits == value})
    return failure


def _plainer(lab: Lab, failure: Failure, masks: dict[int, Array]) -> Failure:
    """The plainest value that can stand in the masked elements."""
    case, position = failure.case, next(iter(masks))
    dtype = value_dtype(lab.reference, case, position)
    held = case.operands[position].data[masks[position]]
    ladder = _ladder(lab, case, position)
    both = np.concatenate([held[:1], ladder])
    order = classes.plainest_first(both, dtype)
    plainer = both[order[: int(np.argmin(order))]]
    if len(np.unique(bits_of(held))) > 1:
        plainer = np.concatenate([plainer, held[:1]])
    elif classes.ranks(held[:1], dtype)[0] == classes.ORDINARY:
        return failure
    if lab.affordable(edits.substituted(case, {}, plainer)).count < len(plainer) or lab.isolates:
        plainer = plainer[np.unique(classes.ranks(plainer, dtype), return_index=True)[1]]
    return (lab.first([edits.substituted(case, masks, plainer)], failure) if len(plainer) else None) or failure


def _ladder(lab: Lab, case: Case, position: int, far_from: Array | None = None) -> Array:
    """The values to try in an operand."""
    dtype, given = value_dtype(lab.reference, case, position), case.operands[position]
    values = np.concatenate([exact.convert(_PLAIN, dtype), lab.domain.edges(dtype)])
    values = edges.as_scalars(values, given.dtype)
    if far_from is not None:
        values = values[~are_close(exact.convert(values, FLOAT64), far_from) & ~exact.is_nan(values)]
    return values[classes.plainest_first(values, dtype)]
