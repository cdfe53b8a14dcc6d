"""Entries of the baseline: read them, replay them, and make causes of those that still fail."""

from conformance.baseline.model import Entry
from conformance.diagnose.cause import Cause, Known, Trigger, Witness
from conformance.diagnose.conditions import parse_condition
from conformance.errors import ConformanceError
from conformance.judge.compare import Failure, merged
from conformance.judge.experiments import Experiments
from conformance.judge.text import actual_text
from conformance.model.dtypes import BY_NAME
from conformance.names import GRAPH
from conformance.spec.calls import parse_stored
from conformance.spec.catalog import Catalog
from conformance.spec.op import Spec
from conformance.triage import matching


def read_entry(entry: Entry, spec: Spec | None, is_upstream: bool = False) -> Known:
    """Raises ValueError for a condition that the op cannot have. A graph has no spec, and no conditions."""
    triggers = []
    for texts in entry.triggers or [()]:
        parsed = [parse_condition(text, spec) for text in texts] if spec else []
        symptom = next((each.arguments[0] for each in parsed if each.kind == "symptom"), entry.symptom)
        triggers.append(Trigger(symptom, tuple(each for each in parsed if each.kind != "symptom")))
    return Known(entry, tuple(triggers), frozenset(BY_NAME[name] for name in entry.dtypes), is_upstream)


def check_entry(catalog: Catalog, entry: Entry) -> None:
    """Raises ValueError for an entry that cannot be replayed."""
    if entry.op == GRAPH:
        if parse_stored(catalog, "", entry.call).op != GRAPH:
            raise ValueError("an entry of a graph has two `steps` or more")
        return
    read_entry(entry, catalog.spec(entry.op))
    for call in (entry.call, *entry.earlier, *entry.later, *entry.passes):
        if parse_stored(catalog, entry.op, call).op == GRAPH:
            raise ValueError(f"an entry of {entry.op} has single calls, and no `steps`")


def replay(experiments: Experiments, catalog: Catalog, entry: Entry) -> Witness | None:
    """What the entry's case gives now, if it still fails in any way."""
    case, earlier, later = (
        [parse_stored(catalog, entry.op, call) for call in calls]
        for calls in ([entry.call], entry.earlier, entry.later)
    )
    if entry.repeats * case[0].weight > 1 << 26:
        raise ConformanceError(f"finding {entry.id}: {entry.repeats} repeats of its call are past the limit on a batch")
    is_fresh = experiments.budget.restarts_freely or entry.kind == "state"
    found = experiments.run([*earlier, case[0].repeated(entry.repeats), *later], fresh=is_fresh)[len(earlier)]
    failure = merged(found, entry.symptom) or next(iter(found), None)
    if failure is None:
        return None
    return Witness(experiments.single(failure), earlier, later, entry.repeats, is_steady=bool(entry.actual))


def known_cause(experiments: Experiments, known: Known, witness: Witness) -> Cause:
    """The cause of an entry whose case still fails. It is not shrunk again."""
    entry, failure = known.entry, witness.failure
    cause = Cause(entry.id, entry.kind, list(known.triggers), set(known.dtypes), witness, failing_calls=1)
    if entry.kind == "state":
        cause.rate = 1 / entry.repeats if entry.repeats > 1 and not entry.earlier else None
        cause.circumstance = "now and then" if cause.rate else "after earlier calls"
    if failure.symptom != entry.symptom or _answers_otherwise(experiments, entry, failure):
        cause.change = f"its case gave {entry.actual or 'another answer'}, and now gives {actual_text(failure)}"
        witness.is_steady = True
        return cause
    cause.is_replayed = True
    if entry.kind not in ("state", "crash", "hang"):
        cause.dtypes |= matching.dtypes_with_fault(experiments, known.triggers[0], failure, known.dtypes)
        if more := sorted(dtype.name for dtype in cause.dtypes - known.dtypes):
            cause.change = f"it now shows in {', '.join(more)} too"
    return cause


def _answers_otherwise(experiments: Experiments, entry: Entry, failure: Failure) -> bool:
    """The words of an error vary between releases, and stale memory between calls: neither is a change."""
    if not entry.actual or failure.actual is None or actual_text(failure) == entry.actual:
        return False
    if failure.symptom not in ("value", "dtype", "shape") or entry.kind == "state":
        return False
    if failure.symptom == "dtype" and entry.actual.startswith(f"{failure.actual.dtype} "):
        return False  # bits that are read as another dtype may reach beyond the operand
    if failure.symptom != "value":
        return True
    again = experiments.failures([experiments.twin(failure.case, 8), failure.case], "value")[1]
    return again is not None and actual_text(again) == actual_text(failure)
