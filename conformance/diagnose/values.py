"""Say which values a shrunk call's fault needs."""

import itertools

import numpy as np

from conformance.diagnose.borders import interval_condition
from conformance.diagnose.conditions import Condition, condition
from conformance.diagnose.conditions.values import Exactly
from conformance.judge.compare import ALWAYS_WRONG, Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import FLOAT64, Array, bits_of
from conformance.reference.expectation import ANYTHING
from conformance.shrink import edits, value_classes
from conformance.shrink.value_classes import are_close, value_dtype
from conformance.shrink.values import EVERYWHERE, PLAIN, ladder, only_value


def value_conditions(experiments: Experiments, failure: Failure) -> list[Condition]:
    """Of a call whose values `reduce_values` has made plain. The most special condition comes first."""
    found = _class_conditions(experiments, failure)
    singles = {at: value for at, each in enumerate(failure.case.operands) if (value := only_value(each)) is not None}
    if experiments.budget.is_dear(failure.symptom) or not singles:
        return found
    if experiments.spec.signature.is_elementwise and (relation := _relation(experiments, failure, singles)):
        return [*found, relation] if relation.kind == "equal" else [relation]
    constants = (
        _constants(experiments, failure, singles) if not experiments.first([_scaled(failure.case)], failure) else []
    )
    return constants + [each for each in found if not any(each.operands == other.operands for other in constants)]


def _class_conditions(experiments: Experiments, failure: Failure) -> list[Condition]:
    case = failure.case
    ranked: list[tuple[int, Condition]] = []
    for position, given in enumerate(case.operands):
        if given.form == "omitted" or not given.size or given.dtype.kind == "bool":
            continue
        ranks = value_classes.ranks(given.data, value_dtype(experiments.reference, case, position))
        for rank in np.unique(ranks[ranks > value_classes.ORDINARY]).tolist()[-2:]:
            # A value is no condition if the other operands leave it no choice, as a bound's partner may.
            plain = edits.substituted(case, {position: ranks == rank}, PLAIN)
            if failure.symptom in ALWAYS_WRONG or _defined_calls(experiments, plain):
                ranked.append((rank, condition(value_classes.CLASSES[rank].name, experiments.spec.names[position])))
    return [each for _, each in sorted(ranked, key=lambda pair: (pair[0], pair[1].arguments), reverse=True)]


def _relation(experiments: Experiments, failure: Failure, singles: dict[int, Array]) -> Condition | None:
    """Two operands that must be equal, or nearly so."""
    for pair in itertools.combinations(singles, 2):
        first, second = (exact.convert(singles[position], FLOAT64) for position in pair)
        if are_close(first, second)[0] and first[0] + second[0] != 0:
            apart = []
            for position in pair:
                others = _other_values(experiments, failure.case, position)
                others = others[~are_close(exact.convert(others, FLOAT64), first)]
                apart.append(edits.substituted(failure.case, {position: EVERYWHERE}, others))
            # A few may fail for another fault's sake.
            apart = [experiments.affordable(each) for each in apart if experiments.domain.admits(each)]
            found = experiments.failures(apart, failure.symptom)
            if all(not each or 8 * len(each.calls) < each.case.count for each in found):
                is_equal = singles[pair[0]].tolist() == singles[pair[1]].tolist()
                return condition(
                    "equal" if is_equal else "close", *(experiments.spec.names[position] for position in pair)
                )
    return None


def _constants(experiments: Experiments, failure: Failure, singles: dict[int, Array]) -> list[Condition]:
    """Values that no other will do for: a constant that a kernel singles out, or one entry of a table."""
    case, found = failure.case, []
    for position, value in singles.items():
        dtype = value_dtype(experiments.reference, case, position)
        rank = int(value_classes.ranks(value, dtype)[0])
        if not exact.fits(value, dtype).all():
            continue  # a scalar beyond the dtype's range is unlike all the other values that would be tried
        if rank == value_classes.ORDINARY or value_classes.CLASSES[rank].family in ("negative", "fraction", "large"):
            others = _other_values(experiments, case, position)
            if rank == value_classes.ORDINARY:
                others = others[value_classes.ranks(others, dtype) <= 0]  # any more special might meet another fault
            others = others[bits_of(others) != bits_of(value)]
            trial = edits.substituted(case, {position: EVERYWHERE}, others)
            if (
                _defined_calls(experiments, experiments.affordable(trial)) > 3
                and experiments.first([trial], failure) is None
            ):
                found.append(
                    interval_condition(experiments, failure, position, others)
                    or Exactly.of(experiments.spec.names[position], value)
                )
    return found


def _other_values(experiments: Experiments, case: Case, position: int) -> Array:
    """Finite ones only: NaN and infinity are the likeliest to meet another fault."""
    values = ladder(experiments, case, position)
    return np.asarray(values[np.isfinite(exact.convert(values, FLOAT64))])


def _defined_calls(experiments: Experiments, case: Case) -> int:
    return int(np.count_nonzero(experiments.reference.expect(case).duties() != ANYTHING))


def _scaled(case: Case) -> Case:
    """The values moved away from zero, with their order kept."""

    def scale(_: int, given: Operand) -> Operand:
        numbers = exact.convert(given.data, FLOAT64)
        with np.errstate(all="ignore"):
            moved = exact.convert(numbers * 2 + np.sign(numbers), given.dtype)
        return given if given.dtype.kind == "bool" else given.holding(moved)

    return edits.each_operand(case, scale)
