"""Take a run's fails and its coverage into the baseline."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.names import dtype_names
from conformance.result.baseline import Baseline, Entry, StoredCall
from conformance.result.baseline_file import update_baseline
from conformance.result.model import Call, Finding, Result
from conformance.result.store import match_id

CellKey = tuple[str, str, str]  # backend, op, dtype
# A baseline is committed, and an error's text may say where things are installed on this machine.
_FOLDERS = re.compile(r"""(?<![\w:/])/(?:[^\s/"']+/)+""")
_ALWAYS = ((),)  # one trigger with no needs, which an entry says by having none


@dataclass
class Accepted:
    """What changed in the baseline."""

    added: list[Entry] = field(default_factory=list)
    updated: list[Entry] = field(default_factory=list)
    dropped: list[Entry] = field(default_factory=list)
    cells_added: set[CellKey] = field(default_factory=set)
    cells_dropped: set[CellKey] = field(default_factory=set)


def accept_findings(
    result: Result, path: Path, ids: Sequence[str] = (), reason: str = "", fixed: bool = False, coverage: bool = False
) -> Accepted:
    """Accepts what `ids`, `fixed` and `coverage` name or, with none of them, every new fail and every lost cell."""
    if result.exit_code == 2:
        cause = "was interrupted" if result.incomplete else "had errors" if result.errors else "tested nothing"
        raise ConformanceError(f"the run {cause}, so nothing is accepted from it. Run it again to the end")
    everything = not (ids or fixed or coverage)
    known_ids = [each.id for each in result.findings] + [each.id for each in result.fixed]
    named = {match_id(prefix, known_ids) for prefix in ids}
    findings = result.new_failures if everything else [each for each in result.findings if each.id in named]
    entries = [entry_of(finding, result, reason.strip()) for finding in findings]
    gone = {each.id for each in result.fixed if fixed or each.id in named} - {each.id for each in result.findings}
    accepted = Accepted()

    def change(baseline: Baseline) -> Baseline:
        return baseline.model_copy(
            update={
                "findings": _with_entries(baseline, entries, gone, accepted),
                "tested": _with_coverage(baseline, result, everything or coverage, accepted),
            }
        )

    update_baseline(path, change)
    return accepted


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
            **finding.model_dump(include={"id", "op", "kind", "summary", "dtypes", "symptom", "rule", "triggers"}),
            backend=_names(result).get(finding.backends[0], finding.backends[0]),
            reason=reason,
            call=stored(evidence.call),
            earlier=tuple(map(stored, evidence.earlier)),
            later=tuple(map(stored, evidence.later)),
            repeats=evidence.repeats,
            actual=_FOLDERS.sub("", evidence.actual) if evidence.steady else "",
        )
    except ValueError as error:
        raise ConformanceError(f"{finding.id} is damaged in the result: {' '.join(str(error).split())}") from None


def _names(result: Result) -> dict[str, str]:
    """Each backend's name without `@ENV`, by its label."""
    return {info.label: info.name for info in result.backends}


def _with_entries(baseline: Baseline, entries: list[Entry], gone: set[str], accepted: Accepted) -> tuple[Entry, ...]:
    kept = {entry.id: entry for entry in baseline.findings}
    accepted.dropped += [kept.pop(each) for each in sorted(gone) if each in kept]
    for entry in entries:
        if before := kept.get(entry.id):
            # The run may have covered fewer dtypes than the one that wrote the entry.
            dtypes = dtype_names([*before.dtypes, *entry.dtypes])
            # The first trigger is the one that the case meets.
            triggers = tuple(dict.fromkeys([*(entry.triggers or _ALWAYS), *(before.triggers or _ALWAYS)]))
            entry = entry.model_copy(update={"dtypes": dtypes, "triggers": triggers})
        if entry.triggers == _ALWAYS:
            entry = entry.model_copy(update={"triggers": ()})
        if entry != before:
            (accepted.updated if before else accepted.added).append(entry)
        kept[entry.id] = entry
    return tuple(kept.values())


def _with_coverage(
    baseline: Baseline, result: Result, drop_lost: bool, accepted: Accepted
) -> dict[str, dict[str, tuple[str, ...]]]:
    names = _names(result)
    cells = defaultdict(set)
    for cell in result.cells:
        cells[cell.verdict].add((names.get(cell.backend, cell.backend), cell.op, cell.dtype))
    # Where two environments of one backend ran, only what both have can be required of it.
    lost = cells["gap"] | {
        (names.get(each.backend, each.backend), each.op, dtype) for each in result.untested for dtype in each.dtypes
    }
    before = {(name, op, dtype) for name, ops in baseline.tested.items() for op in ops for dtype in ops[op]}
    accepted.cells_added = (cells["pass"] | cells["fail"]) - lost - before
    accepted.cells_dropped = before & lost if drop_lost else set()
    tested: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, op, dtype in sorted((before | accepted.cells_added) - accepted.cells_dropped):
        tested[name][op].append(dtype)
    try:
        return {name: {op: dtype_names(dtypes) for op, dtypes in ops.items()} for name, ops in tested.items()}
    except ValueError as error:
        raise ConformanceError(f"the result is damaged: {error}") from None
