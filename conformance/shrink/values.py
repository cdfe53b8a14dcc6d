"""Make a failing call's values as plain as they can be."""

import itertools
from collections.abc import Iterator

import numpy as np

from conformance.generate import edges
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import FLOAT64, Array, DType, bits_of
from conformance.shrink import edits, value_classes
from conformance.shrink.value_classes import are_close, value_dtype

PLAIN = np.array([1, 2, 3, 5, 9, 20, 37])
EVERYWHERE = np.array(True)
_PERIOD = 11
_MOST_DISTINCT = 6
_MOST_SCANNED = 5000


def shrink_values(experiments: Experiments, failure: Failure) -> Failure:
    if simplest := experiments.first(plain_fills(experiments, failure.case), failure):
        return simplest
    failure = experiments.first(_focus_everywhere(experiments, failure), failure) or failure
    for _ in range(4):
        before = failure
        for masks in _equal_groups(failure.case):
            failure = _plainer(experiments, failure, masks)
        for position, given in enumerate(failure.case.operands):
            if given.form != "omitted" and given.size:
                failure = _plainer_operand(experiments, failure, position)
        if failure is before:
            failure = experiments.first(_off_the_limits(experiments, failure.case), failure) or failure
        if failure is before:
            break
    return experiments.first(_set_apart(experiments, failure.case), failure) or failure


def plain_fills(experiments: Experiments, case: Case) -> Iterator[Case]:
    """Small positive integers, unequal where they can be. Calls that no special rule applies to come first."""
    special = []
    for fills in filter(None, (kept_apart(each, case) for each in _plain_fills(case))):
        is_special = np.zeros(fills.count, bool)
        for mask in experiments.reference.expect(fills).rules().values():
            is_special |= mask
        if not is_special.all():
            yield fills.calls(~is_special)
        if is_special.any():
            special.append(fills.calls(is_special))
    yield from special


def kept_apart(trial: Case, case: Case) -> Case | None:
    """Those calls of a trial in which no two operands have become nearly equal. Kernels treat such calls apart."""

    def firsts(given: Case, position: int) -> Array:
        return exact.convert(given.operands[position].data.reshape(given.count, -1)[:, 0], FLOAT64)

    def is_uniform(given: Operand) -> bool:
        bits = bits_of(given.data).reshape(len(given.data), -1)
        return given.form != "omitted" and given.dtype.kind != "bool" and given.size > 0 and (bits == bits[:, :1]).all()

    kept = np.ones(trial.count, bool)
    for pair in itertools.combinations([at for at, each in enumerate(trial.operands) if is_uniform(each)], 2):
        if not are_close(*(firsts(case, position) for position in pair))[0]:
            kept &= ~are_close(*(firsts(trial, position) for position in pair))
    return trial.calls(kept) if kept.any() else None


def ladder(experiments: Experiments, case: Case, position: int) -> Array:
    """The values to try in an operand, the plainest first."""
    dtype = value_dtype(experiments.reference, case, position)
    values = np.concatenate([exact.convert(PLAIN, dtype), experiments.domain.edges(dtype)])
    values = edges.as_scalars(values, case.operands[position].dtype)
    return values[value_classes.plainest_first(values, dtype)]


def only_value(given: Operand) -> Array | None:
    """The number in every element of an operand, if there is one."""
    if given.form == "omitted" or given.dtype.kind == "bool" or len(np.unique(bits_of(given.data))) != 1:
        return None
    return given.data.reshape(-1)[:1]


def _plain_fills(case: Case) -> Iterator[Case]:
    arity = len(case.operands)
    if all(each.size <= 1 for each in case.operands):
        tuples = sorted(
            itertools.product(PLAIN[: arity if arity == 4 else 3], repeat=arity), key=lambda each: -len(set(each))
        )
        tables = [[np.array(column)[:, None] for column in zip(*tuples, strict=True)]]
    else:
        rng = np.random.default_rng(0)
        # A band of its own for each later operand keeps bounds in order; a narrow one suits a shift's count.
        bands = (([1, 10, 20, 30], [31, 15, 25, 35]), ([1] * 4, [10] * 4), ([1] * 4, [10, 4, 4, 4]))
        count = 4 if case.weight < 100_000 else 1
        tables = [
            [rng.integers(lows[at % 4], highs[at % 4], (count, _PERIOD)) for at in range(arity)]
            for lows, highs in bands
        ]
        # Where few elements go wrong, random ones may be right by luck. One of these orders is not.
        tables += [
            [np.array([[order[at % len(order)]]]) for at in range(arity)]
            for order in itertools.permutations(PLAIN[: min(arity, 4)])
        ]
        if arity == 1:
            tables = [*([spike] for spike in _spikes(case.operands[0].size)), tables[-1], *tables[:-1]]
    for columns in tables:
        pairs = zip(columns, case.operands, strict=True)
        yield edits.filled(case, [column % 2 if each.dtype.kind == "bool" else column for column, each in pairs])


def _spikes(size: int) -> Iterator[Array]:
    """One element below all the others, or above them, as a reduction needs to show where it goes wrong."""
    for place, height in itertools.product({0, size // 2, size - 1}, (1, 9)):
        yield np.where(np.arange(size) == place, height, 3)[None]


def _focus_everywhere(experiments: Experiments, failure: Failure) -> Iterator[Case]:
    case, shape = failure.case, failure.expectation.geometry.extents
    if (
        shape is None
        or not experiments.reference.geometry(case).length
        or all(each.size == 1 for each in case.operands)
    ):
        return
    across = failure.expectation.geometry.across_extents
    whole = [np.broadcast_to(across(position, each.data)[0], shape) for position, each in enumerate(case.operands)]
    if failure.wrong is not None and experiments.spec.signature.is_elementwise:
        yield edits.filled(case, [np.reshape(each[failure.place[1:]], (1, 1)) for each in whole])
        return
    # Which element matters is not known, so try the first of each mix of classes.
    flat = [each.flat[:_MOST_SCANNED] for each in whole]
    mixes = np.stack([value_classes.ranks(each, given.dtype) for each, given in zip(flat, case.operands, strict=True)])
    firsts = np.unique(mixes, axis=1, return_index=True)[1]
    yield edits.filled(case, [each[firsts, None] for each in flat])


def _equal_groups(case: Case) -> Iterator[dict[int, Array]]:
    """Operands that hold one and the same value, which may have to move together."""
    groups: dict[float, dict[int, Array]] = {}
    for position, given in enumerate(case.operands):
        if (value := only_value(given)) is not None:
            groups.setdefault(float(exact.convert(value, FLOAT64)[0]), {})[position] = np.ones(given.data.shape, bool)
    return (group for group in groups.values() if len(group) > 1)


def _set_apart(experiments: Experiments, case: Case) -> Iterator[Case]:
    """Ordinary values that are equal by chance, made unequal, so that the case suggests no condition that it lacks."""
    for masks in _equal_groups(case):
        for position in masks:
            held = case.operands[position].data.reshape(-1)[:1]
            if (
                value_classes.ranks(held, value_dtype(experiments.reference, case, position))[0]
                == value_classes.ORDINARY
            ):
                trial = edits.substituted(case, {position: EVERYWHERE}, PLAIN[exact.convert(held, FLOAT64) != PLAIN])
                is_alike = np.ones(trial.count, bool)
                rules = experiments.reference.expect(case).rules()
                for name, applies in experiments.reference.expect(trial).rules().items():
                    is_alike &= name in rules or ~applies
                yield from [trial.calls(is_alike)] if is_alike.any() else ()


def _plainer_operand(experiments: Experiments, failure: Failure, position: int) -> Failure:
    """An operand as a whole, then by classes of values, then value by value."""
    case, given = failure.case, failure.case.operands[position]
    if len(np.unique(bits_of(given.data))) > 1:
        ranks = value_classes.ranks(given.data, value_dtype(experiments.reference, case, position))
        if ranks.max() == value_classes.ORDINARY and given.size > 2 * _PERIOD:
            return failure
        plain = (case.with_operand(position, fills.call(0).operands[position]) for fills in _plain_fills(case))
        if ranks.max() > value_classes.ORDINARY and (simpler := experiments.first(plain, failure)):
            return simpler
        for rank in np.unique(ranks[ranks > value_classes.ORDINARY]).tolist()[::-1]:
            failure = _plainer(experiments, failure, {position: ranks == rank})
    bits = bits_of(failure.case.operands[position].data)
    if len(distinct := np.unique(bits)) <= _MOST_DISTINCT:
        for value in distinct:
            failure = _plainer(experiments, failure, {position: bits == value})
    return failure


def _plainer(experiments: Experiments, failure: Failure, masks: dict[int, Array]) -> Failure:
    """The plainest value that can stand in the masked elements."""
    case, position = failure.case, next(iter(masks))
    dtype = value_dtype(experiments.reference, case, position)
    held = case.operands[position].data[masks[position]]
    if value_classes.ranks(held[:1], dtype)[0] == value_classes.ORDINARY:
        return failure
    both = np.concatenate([held[:1], ladder(experiments, case, position)])
    order = value_classes.plainest_first(both, dtype)
    plainer = both[order[: int(np.argmin(order))]]
    plainer = plainer[_akin(plainer, held[:1], dtype)]
    if len(np.unique(bits_of(held))) > 1:
        plainer = np.concatenate([plainer, held[:1]])
    if experiments.most_calls(case) < len(plainer):
        plainer = plainer[np.unique(value_classes.ranks(plainer, dtype), return_index=True)[1]]
    trials = [kept_apart(edits.substituted(case, masks, plainer), case)] if len(plainer) else []
    return experiments.first(trials, failure) or failure


def _akin(values: Array, held: Array, dtype: DType) -> Array:
    """Ordinary values, and those on the way to them. Any other might fail too, but for another fault's sake."""
    is_ordinary = value_classes.ranks(values, dtype) == value_classes.ORDINARY
    numbers, number = exact.convert(values, FLOAT64), float(exact.convert(held, FLOAT64)[0])
    if number != number:
        return np.asarray(is_ordinary | (numbers != numbers))
    if abs(number) < 1:
        return np.asarray(is_ordinary | (numbers < 1))
    return np.asarray(is_ordinary | (numbers > 0 if number > 0 else numbers < 0))


def _off_the_limits(experiments: Experiments, case: Case) -> Iterator[Case]:
    """A dtype's limit may give way to its neighbour if another operand moves too, as when a difference overflows."""
    values = [only_value(each) for each in case.operands]
    for position, other in itertools.permutations([at for at, value in enumerate(values) if value is not None], 2):
        dtype, value = value_dtype(experiments.reference, case, position), values[position]
        assert value is not None
        rank = int(value_classes.ranks(value, dtype)[0])
        if rank > value_classes.ORDINARY and value_classes.CLASSES[rank].family == "limit":
            rungs = ladder(experiments, case, position)
            rungs = rungs[(value_classes.ranks(rungs, dtype) < rank) & _akin(rungs, value, dtype)]
            moved = edits.substituted(
                case, {position: EVERYWHERE}, rungs[value_classes.plainest_first(rungs, dtype)][-1:]
            )
            yield edits.substituted(moved, {other: EVERYWHERE}, np.concatenate([PLAIN, -PLAIN]))
