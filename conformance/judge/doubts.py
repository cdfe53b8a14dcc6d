"""Hold each failure that triage files under a known fault against the fault's entry, which must predict it."""

from collections.abc import Iterable
from dataclasses import replace

from conformance.generate.program import FIXED_SOURCES, HYPOTHESIS, SWEEP
from conformance.judge import belonging, needs
from conformance.judge.cause import Cause, Doubt, Known, Trigger, Witness
from conformance.judge.compare import Failure
from conformance.judge.lab import Lab
from conformance.judge.models import unexplained
from conformance.judge.sentence import trigger_phrase
from conformance.judge.wrong_answers import WrongElements, with_wrong
from conformance.result.answers import MODEL

_POINTS = ("exactly", "interval")


def check_dtype(lab: Lab, cause: Cause, failure: Failure, source: str) -> None:
    known = cause.known
    if known and _answers_for(known, source) and not belonging.touches(known.dtypes, lab.reference, failure.case):
        _keep_smallest(lab, cause, source, failure, f"it now shows in {lab.reference.cell(failure.case)} too")


def check_answers(lab: Lab, cause: Cause, causes: Iterable[Cause], elements: WrongElements, source: str) -> None:
    """Faults overlap in one call, so any entry whose trigger the call has may account for an element."""
    if cause.known is None or not cause.known.entry.answers:
        return
    left = elements.unpredicted(cause.known.entry.answers)
    for other in causes:
        if left is None:
            return
        if other.known and (other is cause or belonging.has_trigger(other, lab.reference, left)):
            left = _unpredicted(lab, other.known, left)
    if left is not None:
        example = WrongElements(lab.reference, left.only(slice(1))).described(0)
        _keep_smallest(lab, cause, source, left, f"it now gives {example}, unlike any answer that was accepted")


def check_minimal(lab: Lab, cause: Cause, trigger: Trigger, witness: Witness, source: str) -> None:
    """A minimal case has nothing to spare, so it must have one of the entry's triggers."""
    known, minimal = cause.known, witness.failure
    if known is None or not _answers_for(known, source):
        return
    if not belonging.touches(known.dtypes, lab.reference, minimal.case):
        text = f"it now shows in {lab.reference.cell(minimal.case)} too"
    elif not any(each == trigger or belonging.predicts(each, lab.reference, minimal) for each in known.triggers):
        text = f"it now shows {trigger_phrase([trigger], minimal) or 'on the plainest call'} too"
    else:
        return
    cause.doubts.append(Doubt(source, text, witness, trigger))


def is_scattered(lab: Lab, known: Known, trigger: Trigger, minimal: Failure, source: str) -> bool:
    """Whether a drawn case shows one more point of a fault whose triggers are points, and so never list them all."""
    return (
        source.startswith((HYPOTHESIS, SWEEP))
        and belonging.touches(known.dtypes, lab.reference, minimal.case)
        and bool(trigger.of_kind(*_POINTS, "close"))
        and any(each.of_kind(*_POINTS) and _beside_values(each) == _beside_values(trigger) for each in known.triggers)
    )


def is_predicted(lab: Lab, known: Known, failure: Failure) -> bool:
    """Whether an entry says both that a single call fails, and what it gives."""
    if not belonging.touches(known.dtypes, lab.reference, failure.case):
        return False
    is_told = failure.wrong is None or (bool(known.entry.answers) and _unpredicted(lab, known, failure) is None)
    return is_told and any(belonging.predicts(each, lab.reference, failure) for each in known.triggers)


def _beside_values(trigger: Trigger) -> set[object]:
    return {trigger.symptom, *trigger.needs} - set(trigger.of_kind(*needs.VALUES))


def _answers_for(known: Known, source: str) -> bool:
    """An entry of format 1 may have seen no more than the cases that every run shares."""
    return bool(known.entry.answers) or source in FIXED_SOURCES


def _unpredicted(lab: Lab, known: Known, failure: Failure) -> Failure | None:
    answers = known.entry.answers
    left = WrongElements(lab.reference, failure).unpredicted(answers) if answers else None
    for model in {each for trigger in known.triggers for each in trigger.of_kind(*needs.PREDICTIONS)}:
        left = with_wrong(left, unexplained(model, left)) if left and MODEL in answers else left
    return left


def _keep_smallest(lab: Lab, cause: Cause, source: str, failure: Failure, text: str) -> None:
    """One doubt for each source, of those that were not reduced."""
    earlier = next((each for each in cause.doubts if each.source == source and each.trigger is None), None)
    if earlier is None or failure.case.weight < earlier.witness.failure.case.weight * failure.case.count:
        witness = Witness(lab.single(failure))
        if cause.kind == "state":
            witness = replace(witness, repeats=cause.witness.repeats, is_steady=False)
        cause.doubts = [*(each for each in cause.doubts if each is not earlier), Doubt(source, text, witness)]
