"""Take a run's fails, and what it tested, into the baseline or into a backend's own file of known faults."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from conformance.baseline import records
from conformance.baseline.entries import entry_of, updated
from conformance.baseline.file import UPSTREAM, update_baseline
from conformance.baseline.model import Baseline, Entry
from conformance.baseline.records import CellKey
from conformance.errors import ConformanceError
from conformance.result.model import Finding, Result, Tallied
from conformance.result.store import match_id


@dataclass
class Accepted:
    """What changed in the file."""

    added: list[Entry] = field(default_factory=list)
    updated: list[Entry] = field(default_factory=list)
    dropped: list[Entry] = field(default_factory=list)
    cells_added: set[CellKey] = field(default_factory=set)
    cells_dropped: set[CellKey] = field(default_factory=set)
    has_new_claims: bool = False
    has_new_tallies: bool = False


@dataclass(frozen=True)
class _Choice:
    result: Result
    findings: list[tuple[Finding, Entry]]
    gone: set[str]


def accept_findings(
    result: Result, path: Path, ids: Sequence[str] = (), reason: str = "", fixed: bool = False, coverage: bool = False
) -> Accepted:
    """Accepts what `ids`, `fixed` and `coverage` name or, with none of them, every new fail and every lost cell."""
    everything = not (ids or fixed or coverage)
    choice = _choose(result, ids, reason, fixed, everything)
    tallies = _tallies_to_record(choice)
    # A tally vouches for all the failures of its op, so the op's other entries must predict theirs too.
    units = {(each.backend, each.op) for each in tallies}
    renewed = [each for each in result.findings if each.known and not each.upstream and _units_of(each) & units]
    renewed += [each for each in result.findings if each.mended and each.known and not each.upstream and not ids]
    accepted = Accepted()

    def change(baseline: Baseline) -> Baseline:
        entries = _with_entries(baseline, choice, renewed, accepted)
        tested = records.with_cells(baseline, result, everything or coverage)
        sections = {
            "claimed": records.with_claims(baseline, result, tested, everything or coverage),
            "kernels": records.with_kernels(baseline, result, tested, everything or coverage),
            "tallies": records.with_tallies(baseline, result, tallies, entries),
        }
        before, after = map(records.cells_of, (baseline.tested, tested))
        accepted.cells_added, accepted.cells_dropped = after - before, before - after
        changed = {name for name, new in sections.items() if new != getattr(baseline, name)}
        accepted.has_new_claims, accepted.has_new_tallies = bool(changed - {"tallies"}), "tallies" in changed
        return baseline.model_copy(update={"findings": entries, "tested": tested, **sections})

    update_baseline(path, change)
    return accepted


def accept_upstream(
    result: Result, path: Path, labels: set[str], ids: Sequence[str] = (), reason: str = "", fixed: bool = False
) -> Accepted:
    """The same for the file that comes with some backends. It has entries only: the rest varies with the machine."""
    choice = _choose(result, ids, reason, fixed, everything=not (ids or fixed))
    own = [(finding, entry) for finding, entry in choice.findings if labels & set(finding.backends)]
    renewed = [each for each in result.findings if each.known and each.upstream and labels & set(each.backends)]
    accepted = Accepted()

    def change(known: Baseline) -> Baseline:
        entries = _with_entries(known, _Choice(result, own, choice.gone), renewed, accepted)
        return known.model_copy(update={"findings": entries})

    update_baseline(path, change, UPSTREAM)
    return accepted


def _choose(result: Result, ids: Sequence[str], reason: str, fixed: bool, everything: bool) -> _Choice:
    if result.exit_code == 2:
        cause = "was interrupted" if result.incomplete else "had errors" if result.errors else "tested nothing"
        raise ConformanceError(f"the run {cause}, so nothing is accepted from it. Run it again to the end")
    known_ids = [each.id for each in result.findings] + [each.id for each in result.fixed]
    named = {match_id(prefix, known_ids) for prefix in ids}
    findings = result.new_failures if everything else [each for each in result.findings if each.id in named]
    gone = {each.id for each in result.fixed if fixed or each.id in named} - {each.id for each in result.findings}
    return _Choice(result, [(each, entry_of(each, result, reason.strip())) for each in findings], gone)


def _units_of(finding: Finding) -> set[tuple[str, str]]:
    return {(label, finding.op) for label in finding.backends}


def _tallies_to_record(choice: _Choice) -> list[Tallied]:
    """Of the ops whose fails are accepted, and of green ones whose tallies are outdated."""
    chosen = {unit for finding, _ in choice.findings for unit in _units_of(finding)}
    ids = {entry.id for _, entry in choice.findings}
    left = [each for each in choice.result.new_failures if each.id not in ids]
    for finding in (each for each in left if each.change and _units_of(each) & chosen):
        raise ConformanceError(
            f"{finding.id} has changed, and would be accepted along with the other fail of {finding.op}."
            " Name it too, or fix it first"
        )
    red = {unit for finding in left for unit in _units_of(finding)}
    tallies = choice.result.tallies
    units = chosen | {(each.backend, each.op) for each in tallies if each.outdated} - red
    return [each for each in tallies if (each.backend, each.op) in units]


def _with_entries(baseline: Baseline, choice: _Choice, renewed: list[Finding], accepted: Accepted) -> tuple[Entry, ...]:
    kept, result = {entry.id: entry for entry in baseline.findings}, choice.result
    accepted.dropped += [kept.pop(each) for each in sorted(choice.gone) if each in kept]
    renewals = [(each, entry_of(each, result, kept[each.id].reason)) for each in renewed if each.id in kept]
    for finding, entry in {pair[1].id: pair for pair in [*renewals, *choice.findings]}.values():
        if before := kept.get(entry.id):
            entry = updated(before, entry, finding, result.run.dtypes)
        if entry != before:
            (accepted.updated if before else accepted.added).append(entry)
        kept[entry.id] = entry
    return tuple(kept.values())
