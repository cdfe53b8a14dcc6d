"""Make sure that a call fails by itself, and that its minimal case fails in a second worker."""

from collections.abc import Callable

from conformance.diagnose.cause import Witness
from conformance.diagnose.diagnosis import Diagnosis, diagnose
from conformance.diagnose.state import shows
from conformance.judge.compare import LOSSES, Failure
from conformance.judge.experiments import Experiments

_REPEATS = 12


def fails_alone(experiments: Experiments, alone: Failure, has_state: bool) -> bool:
    """Whether a single call fails every time, with no call before it. `has_state`: a fault of state is known."""
    case, symptom = alone.case, alone.symptom
    if symptom in LOSSES:
        return all(shows(experiments, [], case, symptom) for _ in range(experiments.budget.loss_confirmations))
    count = _REPEATS if case.weight < 100_000 else 2
    if (
        has_state
        and experiments.budget.restarts_freely
        and experiments.failures([case.repeated(count)], symptom)[0] is None
    ):
        return False  # the spare worker as it stands settles most of that fault's failures, and a fresh one is dear
    found = experiments.failures([case.repeated(count)], symptom, fresh=experiments.budget.restarts_freely)[0]
    if found is None or found.calls[0]:
        return False
    if len(found.calls) == count:
        return True
    # Output that is left unwritten may hold the right answer by luck, once a call has been repeated.
    return (
        experiments.budget.restarts_freely
        and len(found.calls) > 1
        and all(shows(experiments, [], case, symptom) for _ in range(_REPEATS))
    )


def fails_steadily(experiments: Experiments, alone: Failure) -> bool:
    """Whether a single call fails by itself, with the same answer every time."""
    again = (
        shows(experiments, [], alone.case, alone.symptom) if fails_alone(experiments, alone, has_state=False) else None
    )
    return again is not None and _is_steady(experiments, alone, again)


def confirmed_diagnosis(
    experiments: Experiments, alone: Failure, hang_seconds: float, is_known: Callable[[Diagnosis], bool]
) -> tuple[Diagnosis, Witness] | None:
    """If earlier experiments misled shrinking, it is done again with a fresh worker for each call."""
    symptom = alone.symptom
    try:
        for isolates in (False, True):
            experiments.isolates = isolates
            diagnosis = diagnose(experiments, alone)
            minimal = diagnosis.minimal
            if is_known(diagnosis) and (symptom == "hang" or not experiments.budget.restarts_freely):
                return diagnosis, Witness(minimal)
            if again := shows(experiments, [], minimal.case, symptom, hang_seconds if symptom == "hang" else None):
                experiments.isolates = False
                later = [experiments.twin(minimal.case)] if symptom == "result-changed" else []
                return diagnosis, Witness(again, later=later, is_steady=_is_steady(experiments, minimal, again))
            if symptom == "hang" or not shows(experiments, [], alone.case, symptom):
                break
        return None
    finally:
        experiments.isolates = False


def _is_steady(experiments: Experiments, minimal: Failure, again: Failure) -> bool:
    """Whether the wrong values are the same in two workers, and after other calls have used the memory."""
    if minimal.symptom != "value":
        return True
    later = experiments.failures([experiments.affordable(experiments.twin(minimal.case, 8)), minimal.case], "value")[1]
    return len({each and each.actual is not None and each.actual.tobytes() for each in (minimal, again, later)}) == 1
