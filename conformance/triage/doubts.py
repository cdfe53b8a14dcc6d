"""Hold each failure that triage files under a known fault against the fault's entry, which must predict it."""

from collections.abc import Iterable
from dataclasses import replace

from conformance.diagnose.cause import Cause, Doubt, Known, Trigger, Witness
from conformance.diagnose.conditions.models import Predictive
from conformance.diagnose.conditions.values import OfValues
from conformance.diagnose.sentence import trigger_phrase
from conformance.diagnose.wrong_answers import WrongElements
from conformance.generate.sources import FIXED_SOURCES, SAMPLING_SOURCES, is_sweep
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.result.answers import MODEL
from conformance.triage import matching

_POINTS = ("exactly", "interval", "some")


def check_dtype(experiments: Experiments, cause: Cause, failure: Failure, source: str) -> None:
    known = cause.known
    if (
        known
        and _answers_for(known, source)
        and not matching.touches(known.dtypes, experiments.reference, failure.case)
    ):
        _keep_smallest(
            experiments, cause, source, failure, f"it now shows in {experiments.reference.cell(failure.case)} too"
        )


def check_answers(
    experiments: Experiments, cause: Cause, causes: Iterable[Cause], elements: WrongElements, source: str
) -> None:
    """Faults overlap in one call, so any entry whose trigger the call has may account for an element."""
    if cause.known is None or not cause.known.entry.answers:
        return
    left = elements.unpredicted(cause.known.entry.answers)
    for other in causes:
        if left is None:
            return
        if other.known and (other is cause or matching.has_trigger(other, experiments.reference, left)):
            left = _unpredicted(experiments, other.known, left)
    if left is not None:
        example = WrongElements(experiments.reference, left.only(slice(1))).described(0)
        _keep_smallest(experiments, cause, source, left, f"it now gives {example}, unlike any answer that was accepted")


def check_minimal(experiments: Experiments, cause: Cause, trigger: Trigger, witness: Witness, source: str) -> None:
    """A minimal case has nothing to spare, so it must have one of the entry's triggers."""
    known, minimal = cause.known, witness.failure
    if known is None or not _answers_for(known, source):
        return
    if not matching.touches(known.dtypes, experiments.reference, minimal.case):
        text = f"it now shows in {experiments.reference.cell(minimal.case)} too"
    elif not any(each == trigger or matching.predicts(each, experiments.reference, minimal) for each in known.triggers):
        text = f"it now shows {trigger_phrase([trigger], minimal) or 'on the plainest call'} too"
    else:
        return
    cause.doubts.append(Doubt(source, text, witness, trigger))


def is_scattered(experiments: Experiments, known: Known, trigger: Trigger, minimal: Failure, source: str) -> bool:
    """Whether a drawn case shows one more point of a fault whose triggers are points, and so never list them all."""
    return (
        (source in SAMPLING_SOURCES or is_sweep(source))
        and matching.touches(known.dtypes, experiments.reference, minimal.case)
        and bool(trigger.of_kind(*_POINTS, "close"))
        and any(each.of_kind(*_POINTS) and _beside_values(each) == _beside_values(trigger) for each in known.triggers)
    )


def is_predicted(experiments: Experiments, known: Known, failure: Failure) -> bool:
    """Whether an entry says both that a single call fails, and what it gives."""
    if not matching.touches(known.dtypes, experiments.reference, failure.case):
        return False
    is_told = failure.wrong is None or (bool(known.entry.answers) and _unpredicted(experiments, known, failure) is None)
    return is_told and any(matching.predicts(each, experiments.reference, failure) for each in known.triggers)


def _beside_values(trigger: Trigger) -> set[object]:
    return {trigger.symptom, *trigger.conditions} - set(trigger.of(OfValues))


def _answers_for(known: Known, source: str) -> bool:
    """An entry of format 1 may have seen no more than the cases that every run shares."""
    return bool(known.entry.answers) or source in FIXED_SOURCES


def _unpredicted(experiments: Experiments, known: Known, failure: Failure) -> Failure | None:
    answers = known.entry.answers
    left = WrongElements(experiments.reference, failure).unpredicted(answers) if answers else None
    for model in {each for trigger in known.triggers for each in trigger.of(Predictive)}:
        left = left.with_wrong(model.unexplained(left)) if left and MODEL in answers else left
    return left


def _keep_smallest(experiments: Experiments, cause: Cause, source: str, failure: Failure, text: str) -> None:
    """One doubt for each source, of those that were not shrunk."""
    earlier = next((each for each in cause.doubts if each.source == source and each.trigger is None), None)
    if earlier is None or failure.case.weight < earlier.witness.failure.case.weight * failure.case.count:
        witness = Witness(experiments.single(failure))
        if cause.kind == "state":
            witness = replace(witness, repeats=cause.witness.repeats, is_steady=False)
        cause.doubts = [*(each for each in cause.doubts if each is not earlier), Doubt(source, text, witness)]
