"""Make sure that a call fails by itself, and that its minimal case fails in a second worker."""

from collections.abc import Callable

from conformance.judge.cause import Witness
from conformance.judge.compare import LOSSES, Failure
from conformance.judge.diagnose import Diagnosis, diagnose
from conformance.judge.lab import Lab
from conformance.judge.state import shows

_REPEATS = 12


def fails_alone(lab: Lab, alone: Failure, has_state: bool) -> bool:
    """Whether a single call fails every time, with no call before it. `has_state`: a fault of state is known."""
    case, symptom = alone.case, alone.symptom
    if symptom in LOSSES:
        return all(shows(lab, [], case, symptom) for _ in range(2 if lab.starts_cheaply else 1))
    count = _REPEATS if case.weight < 100_000 else 2
    if has_state and lab.starts_cheaply and lab.failures([case.repeated(count)], symptom)[0] is None:
        return False  # the spare worker as it stands settles most of that fault's failures, and a fresh one is dear
    found = lab.failures([case.repeated(count)], symptom, fresh=lab.starts_cheaply)[0]
    if found is None or found.calls[0]:
        return False
    if len(found.calls) == count:
        return True
    # Output that is left unwritten may hold the right answer by luck, once a call has been repeated.
    return lab.starts_cheaply and len(found.calls) > 1 and all(shows(lab, [], case, symptom) for _ in range(_REPEATS))


def fails_steadily(lab: Lab, alone: Failure) -> bool:
    """Whether a single call fails by itself, with the same answer every time."""
    again = shows(lab, [], alone.case, alone.symptom) if fails_alone(lab, alone, has_state=False) else None
    return again is not None and _is_steady(lab, alone, again)


def confirmed_diagnosis(
    lab: Lab, alone: Failure, hang_seconds: float, is_known: Callable[[Diagnosis], bool]
) -> tuple[Diagnosis, Witness] | None:
    """If the lab's own earlier calls misled the reduction, it is done again with a fresh worker for each call."""
    symptom = alone.symptom
    try:
        for isolates in (False, True):
            lab.isolates = isolates
            diagnosis = diagnose(lab, alone)
            minimal = diagnosis.minimal
            if is_known(diagnosis) and (symptom == "hang" or not lab.starts_cheaply):
                return diagnosis, Witness(minimal)
            if again := shows(lab, [], minimal.case, symptom, hang_seconds if symptom == "hang" else None):
                lab.isolates = False
                later = [lab.twin(minimal.case)] if symptom == "result-changed" else []
                return diagnosis, Witness(again, later=later, is_steady=_is_steady(lab, minimal, again))
            if symptom == "hang" or not shows(lab, [], alone.case, symptom):
                break
        return None
    finally:
        lab.isolates = False


def _is_steady(lab: Lab, minimal: Failure, again: Failure) -> bool:
    """Whether the wrong values are the same in two workers, and after other calls have used the memory."""
    if minimal.symptom != "value":
        return True
    later = lab.failures([lab.affordable(lab.twin(minimal.case, 8)), minimal.case], "value")[1]
    return len({each and each.actual is not None and each.actual.tobytes() for each in (minimal, again, later)}) == 1
