"""A finding as an entry of the baseline, and an entry brought up to date with a later finding."""

import re

from conformance.baseline.model import Entry
from conformance.errors import ConformanceError
from conformance.names import dtype_names
from conformance.result.answers import joined_answers
from conformance.result.model import Call, Finding, Result
from conformance.spec.stored import StoredCall

# A baseline is committed, and an error's text may say where things are installed on this machine.
_FOLDERS = re.compile(r"""(?<![\w:/])/(?:[^\s/"']+/)+""")
_ALWAYS = ((),)  # one trigger with no conditions, which an entry says by having none
_OF_THE_CASE = ("symptom", "rule", "call", "earlier", "later", "repeats", "actual")


def entry_of(finding: Finding, result: Result, reason: str) -> Entry:
    if finding.verdict != "fail":
        raise ConformanceError(f"{finding.id} is allowed behaviour: it never turns the gate red, and needs no entry")
    if not reason:
        raise ConformanceError("say why the fails are accepted, with --reason TEXT. A link to the bug is a good reason")
    evidence = finding.evidence
    if evidence is None or not finding.backends:
        raise ConformanceError(f"{finding.id} has no case that a later run could replay, so it cannot be accepted")

    def stored(call: Call) -> StoredCall:
        return StoredCall(op="" if call.op == finding.op else call.op, **call.model_dump(exclude={"op"}))

    try:
        return Entry(
            **finding.model_dump(include={"id", "op", "kind", "summary", "dtypes", "symptom", "rule", "answers"}),
            backend=result.name_of(finding.backends[0]),
            reason=reason,
            kernels=tuple(finding.kernels),
            triggers=() if finding.triggers == [[]] else tuple(map(tuple, finding.triggers)),
            call=stored(evidence.call),
            earlier=tuple(map(stored, evidence.earlier)),
            later=tuple(map(stored, evidence.later)),
            repeats=evidence.repeats,
            actual=_FOLDERS.sub("", evidence.actual) if evidence.steady else "",
            passes=tuple(map(stored, finding.passes)),
        )
    except ValueError as error:
        raise ConformanceError(f"{finding.id} is damaged in the result: {' '.join(str(error).split())}") from None


def updated(before: Entry, entry: Entry, finding: Finding, run_dtypes: list[str]) -> Entry:
    """The run may have covered less than the one that wrote the entry, so what that one saw stays."""
    first, second = (before, entry) if finding.replayed else (entry, before)
    kernels = [*first.kernels[:1], *sorted({*before.kernels, *entry.kernels} - {*first.kernels[:1], *finding.mended})]
    # The first trigger is the one that the case meets.
    triggers = tuple(dict.fromkeys([*_triggers_for(first, first.symptom), *_triggers_for(second, first.symptom)]))
    is_measured = before.answers or set(before.dtypes) <= set(run_dtypes)
    return entry.model_copy(
        update={
            **{name: getattr(first, name) for name in _OF_THE_CASE},
            "kernels": tuple(kernels),
            "basis": before.basis,
            "dtypes": dtype_names([*before.dtypes, *entry.dtypes]),
            "triggers": () if triggers == _ALWAYS else triggers,
            "answers": tuple(joined_answers(before.answers, entry.answers)) if is_measured else (),
            "passes": entry.passes if entry.answers else before.passes,
        }
    )


def _triggers_for(entry: Entry, symptom: str) -> list[tuple[str, ...]]:
    """As an entry with that symptom writes them: a trigger names its own only where it is another."""
    named = (
        each if any(text.startswith("symptom(") for text in each) else (f"symptom({entry.symptom})", *each)
        for each in entry.triggers or _ALWAYS
    )
    return [tuple(text for text in each if text != f"symptom({symptom})") for each in named]
