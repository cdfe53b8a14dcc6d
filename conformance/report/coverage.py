"""What was left out and what was covered in full, each as a few lines of text."""

from collections import defaultdict
from collections.abc import Iterable

from conformance.report.overview import Matrix
from conformance.report.words import dtype_list, listed
from conformance.result.model import Cell, Result, Sweep, Untested
from conformance.result.precision import in_words


def gap_lines(matrix: Matrix) -> list[str]:
    """Per backend, the dtypes missing from ops that it has. A whole op that it lacks shows in the table."""
    lines = []
    for backend in matrix.backends:
        units = {op: unit for op in matrix.ops if (unit := matrix.units.get((op, backend))) and unit.standing != "gap"}
        gaps = {op: set(unit.dtypes("gap")) for op, unit in units.items()}
        offered = {cell.dtype for unit in units.values() for cell in unit.cells if cell.verdict != "gap"}
        everywhere = set().union(*gaps.values()) - offered
        ops_by_dtypes = defaultdict(list)
        for op, dtypes in gaps.items():
            if dtypes - everywhere:
                ops_by_dtypes[dtype_list(dtypes - everywhere)].append(op)
        parts = [dtype_list(everywhere)] if everywhere else []
        parts += [f"{dtypes} in {listed(ops, 3)}" for dtypes, ops in ops_by_dtypes.items()]
        if parts:
            lines.append(f"{backend}: {'; '.join(parts[:4])}{'; and more' if len(parts) > 4 else ''}")
    return lines


def precision_lines(result: Result) -> list[str]:
    """Per backend, the strictest working precision that its ops keep to."""
    found: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for cell in (each for each in result.cells if each.precision):
        found[cell.backend, cell.precision][cell.op].append(cell.dtype)
    lines = []
    for (backend, option), ops in sorted(found.items()):
        by_dtypes = defaultdict(list)
        for op, dtypes in ops.items():
            if narrow := [each for each in dtypes if option != "float32" or each != "float32"]:
                by_dtypes[" and ".join(narrow)].append(op)
        for words, alike in by_dtypes.items():
            on = f", on {words}" if words not in in_words(option, words) else ""
            lines.append(f"{backend} {in_words(option, words)}{on}: {', '.join(alike)}")
    return lines


def noticed_lines(result: Result) -> list[str]:
    return [f"{info.label} {info.noticed}" for info in result.backends if info.noticed]


def skipped_lines(result: Result) -> list[str]:
    whole = {info.label: info.skipped for info in result.backends if info.skipped}
    cells = [cell for cell in result.cells if cell.verdict == "skipped" and cell.backend not in whole]
    return [f"{backend}: {reason}" for backend, reason in whole.items()] + _lines_by_note(cells)


def idle_lines(result: Result) -> list[str]:
    """For a run that made no call: why each backend was given none."""
    return [] if result.totals.calls else _lines_by_note(cell for cell in result.cells if cell.verdict == "gap")


def _lines_by_note(cells: Iterable[Cell]) -> list[str]:
    places: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for cell in cells:
        places[cell.backend, cell.note][cell.op].append(cell.dtype)
    return [
        f"{backend}: {listed([f'{op} ({dtype_list(dtypes)})' for op, dtypes in ops.items()], 3)}: {note}"
        for (backend, note), ops in places.items()
    ]


def untested_lines(result: Result) -> list[str]:
    return [f"{lost.op} on {lost.backend}: {what_is_lost(lost)}" for lost in result.untested]


def what_is_lost(lost: Untested) -> str:
    dtypes = dtype_list(lost.dtypes) + (f" ({lost.cause})" if lost.cause else "")
    return "; ".join(filter(None, [dtypes, listed(lost.calls)]))


def untraced_lines(result: Result) -> list[str]:
    return [f"{op}: {why}" for op, why in result.run.untraced.items()]


def unmatched_lines(result: Result) -> list[str]:
    return [f"{info.label}: {listed(info.unmatched)}" for info in result.backends if info.unmatched]


def fixed_lines(result: Result, upstream: bool) -> list[str]:
    return [
        f"{each.id}  {each.op} on {each.backend}: {each.summary}" for each in result.fixed if each.upstream == upstream
    ]


def is_whole(sweep: Sweep) -> bool:
    return sweep.tested + sweep.undefined >= sweep.total


def sweep_extent(sweep: Sweep) -> str:
    undefined = f", less {sweep.undefined:,} that the dialect leaves open" if sweep.undefined else ""
    if is_whole(sweep):
        return f"{sweep.domain} ({sweep.total:,}{undefined})"
    return f"only {sweep.tested:,} of {sweep.total:,} ({sweep.domain}{undefined})"


def sweep_lines(result: Result) -> list[str]:
    """Exactly which cells were swept. Those with the same figures share a line."""
    dtypes = defaultdict(list)
    for cell in result.cells:
        if sweep := cell.sweep:
            wrong = f"{sweep.wrong:,}" if sweep.wrong else "none"
            dtypes[cell.op, cell.backend, f"{sweep_extent(sweep)}, {wrong} wrong"].append(cell.dtype)
    backends = defaultdict(list)
    for (op, backend, figures), names in dtypes.items():
        backends[op, ", ".join(names), figures].append(backend)
    return [f"{op} on {', '.join(labels)}: {names}: {figures}" for (op, names, figures), labels in backends.items()]
