"""Read the baseline and the faults that come with backends, and check them against a run's specs and backends."""

import difflib
from collections.abc import Collection, Iterable
from pathlib import Path

from conformance.backend.backend import Backend
from conformance.backend.discover import find_backends
from conformance.baseline.model import Baseline, Entry
from conformance.baseline.upstream import SHOWS, UpstreamFaults
from conformance.errors import ConformanceError, suggestion
from conformance.names import GRAPH
from conformance.result.model import Result
from conformance.spec.catalog import Catalog
from conformance.triage.known import check_entry
from conformance.yamlfile import Place, YamlFile


def read_baseline(path: Path | None, catalog: Catalog, names: Collection[str], ops: Collection[str]) -> Baseline:
    """`names` and `ops` are the run's. What it does not run is left alone, since it may be another run's."""
    if path is None:
        return Baseline()
    file = YamlFile(path)
    baseline = file.load(Baseline)
    for name, tested in baseline.tested.items():
        for op in tested if name in names else ():
            _check_spelling(op, tested, catalog, file, ("tested", name, op))
    for index, entry in enumerate(baseline.findings):
        if entry.backend in names and entry.op not in baseline.tested.get(entry.backend, ()):
            _check_spelling(entry.op, (), catalog, file, ("findings", index, "op"))
        if entry.backend in names and entry.op in ops:
            _check(entry, catalog, file, ("findings", index))
    return baseline


def read_upstream(backends: Iterable[Backend], catalog: Catalog, ops: Collection[str]) -> list[Entry]:
    """Those of an op that a spec of the user's replaces are left out: they were measured against another."""
    names: dict[Path, set[str]] = {}
    for backend in backends:
        if backend.known_faults and backend.known_faults.exists():
            names.setdefault(backend.known_faults, set()).update([backend.name])
    entries = []
    for path, own in names.items():
        file = YamlFile(path)
        for index, fault in enumerate(file.load(UpstreamFaults).faults):
            for at, entry in enumerate(fault.shows):
                if entry.backend in own and entry.op in ops and not catalog.replaces(entry.op):
                    _check(entry, catalog, file, ("faults", index, SHOWS, at))
                    entries.append(entry)
    return entries


def upstream_files(result: Result) -> dict[Path, set[str]]:
    """The `known_faults` files of a run's backends, each with the labels of those that it serves."""
    files: dict[Path, set[str]] = {}
    red = {label for finding in result.new_failures for label in finding.backends}
    for info in (each for each in result.backends if not each.compared):
        if path := find_backends(info.selector)[0].known_faults:
            files.setdefault(path, set()).add(info.label)
        elif info.label in red:
            raise ConformanceError(f"backend '{info.label}' has no manifest that names a file under `known_faults`")
    return files


def _check(entry: Entry, catalog: Catalog, file: YamlFile, place: Place) -> None:
    try:
        check_entry(catalog, entry)
    except ValueError as error:
        raise file.error(str(error), place) from None


def _check_spelling(op: str, beside: Collection[str], catalog: Catalog, file: YamlFile, place: Place) -> None:
    """A name that is like no other may be an op of the user's, whose spec this run was not given."""
    if op in (*catalog.ops, GRAPH):
        return
    others = [each for each in catalog.ops if each not in beside]
    near = [catalog.named(op) or "", *difflib.get_close_matches(op.lower(), others, n=1, cutoff=0.8)]
    if meant := [each for each in near if each in others]:
        own = "If it is an op of your own, name its spec with --spec."
        raise file.error(f"there is no spec of the op '{op}'. {suggestion(meant[0], meant)} {own}", place)
