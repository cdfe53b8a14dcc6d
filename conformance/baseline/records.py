"""Bring the baseline's sections on what was tested, and its tallies, up to date with a run."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from conformance.baseline.model import Baseline, ClaimedOps, Entry
from conformance.baseline.tally import KERNELS, kernels_in
from conformance.errors import ConformanceError
from conformance.names import GRAPH, dtype_names
from conformance.result.model import Result, Tallied
from conformance.result.reach import Reach, lost_calls

CellKey = tuple[str, str, str]  # backend, op, dtype
_Row = tuple[str, str, str, str]  # backend, op, machine, dtype
Tested = dict[str, dict[str, tuple[str, ...]]]


def cells_of(tested: Tested) -> set[CellKey]:
    return {(name, op, dtype) for name, ops in tested.items() for op in ops for dtype in ops[op]}


def with_cells(baseline: Baseline, result: Result, drop_lost: bool) -> Tested:
    cells = defaultdict(set)
    # Graphs are drawn, and a model makes only some of a cell's calls: neither is a promise for later runs.
    for cell in (each for each in result.cells_under_test if each.op != GRAPH and not result.run.model):
        cells[cell.verdict].add((result.name_of(cell.backend), cell.op, cell.dtype))
    # Where two environments of one backend ran, only what both have can be required of it.
    lost = cells["gap"] | {
        (result.name_of(each.backend), each.op, dtype) for each in result.untested for dtype in each.dtypes
    }
    kept = cells_of(baseline.tested) - (lost if drop_lost else set())
    tested: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, op, dtype in sorted(kept | (cells["pass"] | cells["fail"]) - lost):
        tested[name][op].append(dtype)
    try:
        return {name: {op: dtype_names(dtypes) for op, dtypes in ops.items()} for name, ops in tested.items()}
    except ValueError as error:
        raise ConformanceError(f"the result is damaged: {error}") from None


def with_claims(
    baseline: Baseline, result: Result, tested: Tested, drop_lost: bool
) -> dict[str, tuple[ClaimedOps, ...]]:
    shrunk = {(result.name_of(each.backend), each.op) for each in result.untested if each.calls and not drop_lost}
    now: dict[tuple[str, str], Reach] = {}
    for each in result.claimed:
        key = result.name_of(each.backend), each.op
        if key not in shrunk and (key not in now or lost_calls(now[key], each.reach, ())):
            now[key] = each.reach
    claimed = {}
    for name, ops in tested.items():
        before, groups = baseline.reaches(name), defaultdict(list)
        for op in sorted(ops):
            if reach := now.get((name, op)) or before.get(op):
                groups[reach.model_dump_json()].append(op)
        if groups:
            reaches = map(Reach.model_validate_json, groups)
            claimed[name] = tuple(
                ClaimedOps(ops=tuple(same), **dict(reach)) for reach, same in zip(reaches, groups.values(), strict=True)
            )
    return claimed


def with_kernels(baseline: Baseline, result: Result, tested: Tested, drop_lost: bool) -> Tested:
    """Those that this CPU cannot run stay, and so do those of ops that the run left out."""
    kept = defaultdict(
        set, {(name, op): set(each) for name, ops in baseline.kernels.items() for op, each in ops.items()}
    )
    for lost in result.untested if drop_lost else ():
        kept[result.name_of(lost.backend), lost.op] -= set(lost.kernels)
    for family in result.families:
        kept[result.name_of(family.backend), family.op].update(family.kernels)
    nested: Tested = {}
    for (name, op), kernels in sorted(kept.items()):
        if kernels and op in tested.get(name, ()):
            nested.setdefault(name, {})[op] = tuple(sorted(kernels))
    return nested


def with_tallies(
    baseline: Baseline, result: Result, fresh: Iterable[Tallied], entries: Collection[Entry]
) -> dict[str, dict[str, dict[str, dict[str, tuple[str, ...]]]]]:
    """Only an op that has an entry keeps any."""
    rows = {
        (name, op, machine, dtype): texts
        for name, ops in baseline.tallies.items()
        for op, machines in ops.items()
        for machine, dtypes in machines.items()
        for dtype, texts in dtypes.items()
    }
    now: dict[_Row, list[str]] = defaultdict(list)
    for each in fresh:
        for dtype, tallies in each.dtypes.items():
            now[result.name_of(each.backend), each.op, each.machine, dtype] += tallies
    for key, tallies in now.items():
        _take_kernels(rows, key, kernels_in(tallies), now)
        rows[key] = _joined(rows.get(key, ()), tallies)
    has_entry = {(entry.backend, entry.op) for entry in entries}
    nested: dict[str, dict[str, dict[str, dict[str, tuple[str, ...]]]]] = {}
    for (name, op, machine, dtype), texts in rows.items():
        if (name, op) in has_entry:
            nested.setdefault(name, {}).setdefault(op, {}).setdefault(machine, {})[dtype] = texts
    return nested


def _take_kernels(rows: dict[_Row, tuple[str, ...]], key: _Row, kernels: list[str], fresh: Collection[_Row]) -> None:
    """On one machine, a family's kernels leave the tallies that they shared with others before."""
    for other in [each for each in rows if each not in fresh and kernels]:
        is_alike = (*other[:2], other[2].rpartition(" ")[0]) == (*key[:2], key[2].rpartition(" ")[0])
        if is_alike and set(before := kernels_in(rows[other])) & set(kernels):
            left, texts = [each for each in before if each not in kernels], rows.pop(other)
            if left:
                rows[other] = (KERNELS + " ".join(left), *(each for each in texts if not each.startswith(KERNELS)))


def _joined(old: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    """Tallies of sources that the run left out stay, if the others show that the fault is as it was."""
    before, now = ({text.partition(": ")[0]: text for text in each} for each in (old, new))
    is_same = all(before[source] == now[source] for source in before.keys() & now.keys())
    return tuple((before | now if is_same else now).values())
