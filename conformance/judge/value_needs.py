"""Say which values a reduced call's fault needs."""

import itertools

import numpy as np

from conformance.judge import classes, edits
from conformance.judge.borders import interval_need
from conformance.judge.compare import ALWAYS_WRONG, Failure
from conformance.judge.lab import Lab
from conformance.judge.needs import Need, are_close, exactly, need, value_dtype
from conformance.judge.reduce_values import EVERYWHERE, PLAIN, ladder, only_value
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import FLOAT64, Array, bits_of
from conformance.reference.expectation import ANYTHING


def value_needs(lab: Lab, failure: Failure) -> list[Need]:
    """Of a call whose values `reduce_values` has made plain. The most special need comes first."""
    found = _class_needs(lab, failure)
    singles = {at: value for at, each in enumerate(failure.case.operands) if (value := only_value(each)) is not None}
    if lab.is_dear(failure.symptom) or not singles:
        return found
    if relation := _relation(lab, failure, singles):
        return [*found, relation] if relation.kind == "equal" else [relation]
    constants = _constants(lab, failure, singles) if not lab.first([_scaled(failure.case)], failure) else []
    return constants + [each for each in found if not any(each.operands == other.operands for other in constants)]


def _class_needs(lab: Lab, failure: Failure) -> list[Need]:
    case = failure.case
    ranked: list[tuple[int, Need]] = []
    for position, given in enumerate(case.operands):
        if given.form == "omitted" or not given.size or given.dtype.kind == "bool":
            continue
        ranks = classes.ranks(given.data, value_dtype(lab.reference, case, position))
        for rank in np.unique(ranks[ranks > classes.ORDINARY]).tolist()[-2:]:
            # A value is no need if the other operands leave it no choice, as a bound's partner may.
            plain = edits.substituted(case, {position: ranks == rank}, PLAIN)
            if failure.symptom in ALWAYS_WRONG or _defined_calls(lab, plain):
                ranked.append((rank, need(classes.CLASSES[rank].name, lab.spec.names[position])))
    return [each for _, each in sorted(ranked, reverse=True)]


def _relation(lab: Lab, failure: Failure, singles: dict[int, Array]) -> Need | None:
    """Two operands that must be equal, or nearly so."""
    for pair in itertools.combinations(singles, 2):
        first, second = (exact.convert(singles[position], FLOAT64) for position in pair)
        if are_close(first, second)[0] and first[0] + second[0] != 0:
            apart = []
            for position in pair:
                others = _other_values(lab, failure.case, position)
                others = others[~are_close(exact.convert(others, FLOAT64), first)]
                apart.append(edits.substituted(failure.case, {position: EVERYWHERE}, others))
            # A few may fail for another fault's sake.
            apart = [lab.affordable(each) for each in apart if lab.domain.admits(each)]
            found = lab.failures(apart, failure.symptom)
            if all(not each or 8 * len(each.calls) < each.case.count for each in found):
                is_equal = singles[pair[0]].tolist() == singles[pair[1]].tolist()
                return need("equal" if is_equal else "close", *(lab.spec.names[position] for position in pair))
    return None


def _constants(lab: Lab, failure: Failure, singles: dict[int, Array]) -> list[Need]:
    """Values that no other will do for: a constant that a kernel singles out, or one entry of a table."""
    case, found = failure.case, []
    for position, value in singles.items():
        dtype = value_dtype(lab.reference, case, position)
        rank = int(classes.ranks(value, dtype)[0])
        if not exact.fits(value, dtype).all():
            continue  # a scalar beyond the dtype's range is unlike all the other values that would be tried
        if rank == classes.ORDINARY or classes.CLASSES[rank].family in ("negative", "fraction", "large"):
            others = _other_values(lab, case, position)
            if rank == classes.ORDINARY:
                others = others[classes.ranks(others, dtype) <= 0]  # any more special might meet another fault
            others = others[bits_of(others) != bits_of(value)]
            trial = edits.substituted(case, {position: EVERYWHERE}, others)
            if _defined_calls(lab, lab.affordable(trial)) > 3 and lab.first([trial], failure) is None:
                found.append(interval_need(lab, failure, position, others) or exactly(lab.spec.names[position], value))
    return found


def _other_values(lab: Lab, case: Case, position: int) -> Array:
    """Finite ones only: NaN and infinity are the likeliest to meet another fault."""
    values = ladder(lab, case, position)
    return np.asarray(values[np.isfinite(exact.convert(values, FLOAT64))])


def _defined_calls(lab: Lab, case: Case) -> int:
    return int(np.count_nonzero(lab.reference.expect(case).duties() != ANYTHING))


def _scaled(case: Case) -> Case:
    """The values moved away from zero, with their order kept."""

    def scale(_: int, given: Operand) -> Operand:
        numbers = exact.convert(given.data, FLOAT64)
        with np.errstate(all="ignore"):
            moved = exact.convert(numbers * 2 + np.sign(numbers), given.dtype)
        return given if given.dtype.kind == "bool" else given.holding(moved)

    return edits.each_operand(case, scale)
