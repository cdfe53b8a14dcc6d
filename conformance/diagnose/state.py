"""Faults that a call does not show when it is made alone: they need earlier calls, or show now and then."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from conformance.diagnose.cause import Witness
from conformance.diagnose.history import last_call
from conformance.diagnose.instead import Instead
from conformance.diagnose.state_phrases import difference_of, stale_operands
from conformance.judge.compare import LOSSES, Failure, merged
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import DType
from conformance.reference.expectation import RETURN
from conformance.shrink import edits

_LOOP_ELEMENTS = 4_000_000
_RACED_CALLS = 120
_CACHE_TRIALS = 24


@dataclass
class StateFault:
    feature: str  # for its id
    circumstance: str
    witness: Witness
    instead: Instead | None = None
    rate: float | None = None
    difference: str = ""  # of the one earlier call that it needs


def shows(
    experiments: Experiments, earlier: list[Case], case: Case, symptom: str, patience: float | None = None
) -> Failure | None:
    """The failing calls of a case that a fresh worker makes after some others."""
    twin = [experiments.twin(case)] if symptom == "result-changed" else []
    found = experiments.run([*earlier, case, *twin], fresh=True, patience=patience)
    return merged(found[len(earlier)], symptom)


def diagnose_state(experiments: Experiments, alone: Failure, history: list[Case]) -> StateFault:
    """`alone` is a single call that failed after `history`, and does not always fail by itself."""
    symptom = alone.symptom
    looped = _looped(experiments, alone)
    # A race may strike after any earlier call, which is then no cause of it.
    if history and not (looped and looped.rate) and shows(experiments, [], alone.case, symptom) is None:
        for earlier in _likely_histories(experiments, history, alone.case):
            if earlier is history and looped:
                return looped
            # A fault that shows by chance would not do so again and again.
            if all(
                shows(experiments, earlier, alone.case, symptom)
                for _ in range(experiments.budget.history_confirmations)
            ):
                return _after_calls(experiments, alone, _fewest(experiments, earlier, alone))
    if looped:
        return looped
    witness = Witness(alone, repeats=_loop_count(experiments, alone.case), is_steady=False, is_confirmed=False)
    return StateFault("intermittent", "seen in the run, and not again in a second worker", witness)


def likely_feature(experiments: Experiments, history: list[Case]) -> str:
    """That of a fault which the last call before it sets off."""
    last = last_call(history) if history else None
    is_invalid = (
        last is not None and last.op == experiments.spec.op and experiments.reference.expect(last).duties()[0] != RETURN
    )
    return "after-refusal" if is_invalid else "earlier-call"


def after_call(experiments: Experiments, alone: Failure, before: Case) -> StateFault | None:
    """None unless that one earlier call brings the failure back, again and again."""
    is_shown = all(shows(experiments, [before], alone.case, alone.symptom) for _ in range(3))
    return (
        _after_calls(experiments, alone, [before])
        if is_shown and not shows(experiments, [], alone.case, alone.symptom)
        else None
    )


def _likely_histories(experiments: Experiments, history: list[Case], case: Case) -> Iterator[list[Case]]:
    yield [last_call(history)]
    if history[-1].count > 1 or len(history) > 1:
        yield history[-2:]
    if twins := _near_twins(experiments, case):
        yield twins
    shapes = [each.shape for each in case.operands]
    alike = [each for each in history if [operand.shape for operand in each.operands] == shapes]
    if alike and len(alike) < len(history):
        yield alike
    yield history


def _near_twins(experiments: Experiments, case: Case) -> list[Case]:
    """The call with one of its single values moved by the least step, or with the other zero."""
    twins = []
    for position, given in enumerate(case.operands):
        if given.form != "omitted" and not given.shape and given.dtype.kind != "bool":
            values = given.data
            nearby = [values + 1, values - 1]
            if given.dtype.is_float:
                nearby = [exact.neighbour(values, True), exact.neighbour(values, False)]
                nearby = [-values, *nearby] if values[0] == 0 else nearby
            twins += [case.with_operand(position, given.holding(each)) for each in nearby]
    return [each for each in twins if experiments.reference.expect(each).duties()[0] == RETURN]


def _fewest(experiments: Experiments, earlier: list[Case], alone: Failure) -> list[Case]:
    """Halve the earlier cases, and then their calls, for as long as the fault stays."""
    trials = experiments.budget.history_trials
    pieces = 2
    while trials > 0:
        if len(earlier) <= 3 and any(each.count > 1 for each in earlier):
            earlier = [
                each.calls(part)
                for each in earlier
                for part in np.array_split(np.arange(each.count), min(each.count, 8))
            ]
        if len(earlier) == 1:
            break
        bounds = np.linspace(0, len(earlier), min(pieces, len(earlier)) + 1).astype(int)
        for start, end in list(itertools.pairwise(bounds))[::-1]:
            trials -= 1
            if shows(experiments, rest := earlier[:start] + earlier[end:], alone.case, alone.symptom):
                earlier, pieces = rest, max(pieces - 1, 2)
                break
        else:
            if pieces >= len(earlier):
                break
            pieces *= 2
    return earlier


def _after_calls(experiments: Experiments, alone: Failure, earlier: list[Case]) -> StateFault:
    is_pair = len(earlier) == 1 and earlier[0].count == 1
    if is_pair and experiments.budget.restarts_freely:
        earlier = [_most_alike(experiments, earlier[0], alone)]
    failure = shows(experiments, earlier, alone.case, alone.symptom) or alone
    if is_pair:
        earlier, failure = _shortest_pair(experiments, earlier[0], failure)
    count = sum(each.count for each in earlier)
    witness = Witness(failure, earlier)
    if count > 1:
        return StateFault("earlier-call", f"after {count} earlier calls", witness)
    before = earlier[0]
    if likely_feature(experiments, earlier) == "after-refusal":
        return StateFault("after-refusal", "after a call that is invalid, and may be refused", witness)
    difference, phrase = difference_of(experiments, before, failure.case)
    stale = stale_operands(experiments, before, failure)
    return StateFault("earlier-call", f"after a call {phrase}", witness, stale, difference=difference)


def _most_alike(experiments: Experiments, before: Case, failure: Failure) -> Case:
    """The earlier call, made valid and like the failing one in every way that leaves the fault."""
    case = failure.case

    def tried(trial: Case) -> Case:
        return (
            trial if experiments.domain.admits(trial) and shows(experiments, [trial], case, failure.symptom) else before
        )

    before = tried(Case(before.operands, (replace(before.steps[0], op=case.op),), before.outputs))
    if before.op != case.op:
        return before
    if experiments.reference.expect(before).duties()[0] != RETURN:
        before = tried(experiments.twin(case))
    for position, given in enumerate(case.operands):
        before = tried(before.with_operand(position, given))
    return tried(edits.in_dtype(experiments.reference, before, experiments.reference.cell(case)))


def keeps_operands(experiments: Experiments, witness: Witness) -> bool:
    """Whether a call is computed anew from an earlier one's operands. Unlike stale memory, that never varies."""
    for _ in range(_CACHE_TRIALS if len(witness.earlier) == 1 and witness.earlier[0].op == experiments.spec.op else 0):
        before, case = experiments.twin(witness.earlier[0]), experiments.twin(witness.failure.case)
        failure = shows(experiments, [before], case, "value")
        if failure is None or failure.actual is None or not stale_operands(experiments, before, failure):
            continue
        earlier = experiments.reference.expect(before)
        if earlier.has_values and failure.actual.tobytes() != earlier.values.tobytes():
            return True
    return False


def dtypes_with_state_fault(experiments: Experiments, witness: Witness) -> set[DType]:
    """The dtypes in which the same calls show it too."""
    case, reference = witness.failure.case, experiments.reference
    cell = reference.cell(case)
    found = {cell}
    for dtype in (
        experiments.domain.dtypes
        if experiments.budget.restarts_freely and witness.is_confirmed and len(witness.earlier) < 2
        else ()
    ):
        moved = edits.in_dtype(reference, case, dtype)
        earlier = [
            edits.in_dtype(reference, each, dtype) if reference.cell(each) is cell else each for each in witness.earlier
        ]
        is_usable = dtype is not cell and all(map(experiments.domain.admits, [moved, *earlier]))
        if is_usable and shows(
            experiments,
            earlier,
            moved.repeated(min(witness.repeats, _loop_count(experiments, moved))),
            witness.failure.symptom,
        ):
            found.add(dtype)
    return found


def _shortest_pair(experiments: Experiments, before: Case, failure: Failure) -> tuple[list[Case], Failure]:
    shape = failure.expectation.geometry.extents
    if shape and failure.wrong is not None and experiments.spec.signature.is_elementwise:
        total, first = math.prod(shape), np.ravel_multi_index(failure.place[1:], shape)
        for length in (
            size for size in (1, 2, 4, 8)[: None if experiments.budget.restarts_freely else 1] if size < total
        ):
            places = np.unravel_index((first + np.arange(length)[None]) % total, (1, *shape))
            case = edits.gathered(failure.case, places, (length,))
            shorter = (
                edits.gathered(before, places, (length,))
                if experiments.reference.geometry(before).extents == shape
                else before
            )
            is_usable = experiments.domain.admits(case) and shows(experiments, [], case, "value") is None
            if is_usable and (found := shows(experiments, [shorter], case, "value")):
                return [shorter], found
    return [before], failure


def _loop_count(experiments: Experiments, case: Case) -> int:
    size = max(case.weight, experiments.reference.geometry(case).length, 1)
    least = max(20, min(_RACED_CALLS, 4 * _LOOP_ELEMENTS // size))
    return max(least, min(experiments.budget.loop_calls, _LOOP_ELEMENTS // size))


def _looped(experiments: Experiments, alone: Failure) -> StateFault | None:
    """One call, made many times in a fresh worker. The shortest that will do is tried first."""
    cases = [alone.case]
    if alone.wrong is not None and alone.expectation.geometry.length > 1 and experiments.spec.signature.is_elementwise:
        cases.insert(0, edits.gathered(alone.case, tuple(np.array([[index]]) for index in alone.place), (1,)))
    for case in filter(experiments.domain.admits, cases):
        count = _loop_count(experiments, case)
        found = shows(experiments, [], case.repeated(count), alone.symptom)
        if found is None:
            continue
        first, failing = int(found.calls[0]), len(found.calls)
        made = first + 1 if alone.symptom in LOSSES else count
        witness = Witness(experiments.single(found), repeats=first + 1, is_steady=False)
        if failing == count - first and first:
            circumstance = "after a call with the same operands" if first == 1 else f"after {first} earlier calls"
            return StateFault("earlier-call", circumstance, witness)
        # Enough repeats to miss it about once in a million runs.
        witness.repeats = min(max(math.ceil(14 * made / failing), first + 1), 1_000_000)
        if failing == 1 and not first and alone.symptom not in LOSSES:
            witness.repeats = 1
            return StateFault("intermittent", "in a worker's first call", witness)
        return StateFault(
            "intermittent", f"now and then, in {failing} of {made} identical calls", witness, rate=failing / made
        )
    return None
