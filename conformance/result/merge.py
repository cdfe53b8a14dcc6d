"""Join the shards of a run into the result that the whole run would have given."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.result.combine import combine_cells, combine_findings, combine_nodes
from conformance.result.model import BackendInfo, Finding, ProbeTable, Record, Result, Totals
from conformance.result.named_ops import untested_op_errors

Shard = tuple[Path, Result]
# Flags with such names describe the machine, as an instruction set or a number of threads does.
_OF_THE_MACHINE = re.compile(r"cpu|simd|vector|instruction|isa\b|thread|coretype|renderer", re.IGNORECASE)


def merge_shards(shards: Sequence[Shard], differences: Callable[[list[ProbeTable]], list[Finding]]) -> Result:
    """`differences` finds the `differs` anew, since no shard saw every backend's answers."""
    _check_one_run(shards)
    _check_each_shard_once(shards)
    results = sorted((result for _, result in shards), key=lambda result: result.run.shard or ())
    backends = _backends(shards)
    places = {info.label: place for place, info in enumerate(backends)}
    tables = {(table.op, table.backend, table.question): table for result in results for table in result.probes}
    probes = sorted(tables.values(), key=lambda table: (table.op, places.get(table.backend, 0)))
    fails = [
        finding for result in results for finding in result.findings if finding.evidence or finding.verdict == "fail"
    ]
    failing = {(finding.id, backend) for finding in fails for backend in finding.backends}
    first = results[0].run
    run = {
        "shard": None,
        "started": min(result.run.started for result in results),
        "command": re.sub(r" --shard[ =]\d+/\d+", "", first.command),
        **{
            name: _each_once(getattr(each.run, name) for each in results) for name in ("cpu", "vector_unit", "platform")
        },
    }
    merged = Result(
        run=first.model_copy(update=run),
        totals=Totals(**{name: sum(getattr(each.totals, name) for each in results) for name in Totals.model_fields}),
        backends=backends,
        cells=combine_cells(cell for result in results for cell in result.cells),
        findings=combine_findings([*fails, *differences(probes)]),
        probes=probes,
        nodes=combine_nodes(node for result in results for node in result.nodes),
        families=_distinct(each for result in results for each in result.families),
        fixed=_distinct(each for result in results for each in result.fixed if (each.id, each.backend) not in failing),
        untested=_distinct(each for result in results for each in result.untested),
        claimed=_distinct(each for result in results for each in result.claimed),
        tallies=[each for result in results for each in result.tallies],
        errors=list(dict.fromkeys(error for result in results for error in result.errors)),
        incomplete=any(result.incomplete for result in results),
    )
    merged.errors += untested_op_errors(merged)
    return merged


def _each_once(texts: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(filter(None, texts)))


def _distinct[Item: Record](records: Iterable[Item]) -> list[Item]:
    by_text = {repr(record): record for record in records}
    return [by_text[text] for text in sorted(by_text)]


def _settings(result: Result) -> dict[str, object]:
    run = result.run
    return {
        "the number of shards": run.shard and run.shard[1],
        "the version of conformance": run.version,
        "the seed": run.seed,
        "the profile": run.profile,
        "the ops": run.ops,
        "the dtypes": run.dtypes,
        "the specs": run.specs,
        "the references": run.like,
        "the model": (run.model, run.sizes),
        "the backends": [info.label for info in result.backends],
        "the baseline": run.baseline,
    }


def _check_one_run(shards: Sequence[Shard]) -> None:
    for folder, result in shards:
        if result.run.shard is None:
            raise ConformanceError(f"{folder}: not a shard. Only runs made with --shard K/N can be merged")
        for name, value in _settings(shards[0][1]).items():
            if _settings(result)[name] != value:
                raise _different_runs(name, (shards[0][0], value), (folder, _settings(result)[name]))


def _check_each_shard_once(shards: Sequence[Shard]) -> None:
    folders: dict[int, Path] = {}
    for folder, result in shards:
        number, count = result.run.shard or (1, 1)
        if not 1 <= number <= count:
            raise ConformanceError(f"{folder}: damaged: there is no shard {number}/{count}")
        if number in folders:
            raise ConformanceError(f"shard {number}/{count} is repeated: {folders[number]} and {folder}")
        folders[number] = folder
    if len(folders) < count:
        first = [number for number in range(1, min(count, len(folders) + 10) + 1) if number not in folders]
        more = " and more" if len(folders) + len(first) < count else ""
        raise ConformanceError(f"missing shard {', '.join(f'{number}/{count}' for number in first)}{more}")


def _backends(shards: Sequence[Shard]) -> list[BackendInfo]:
    """A shard that had no work for a backend did not start it, and knows nothing of its versions."""
    machines = {(result.run.cpu, result.run.vector_unit, result.run.platform) for _, result in shards}
    merged = []
    for infos in zip(*(result.backends for _, result in shards), strict=True):
        started = [(folder, info) for (folder, _), info in zip(shards, infos, strict=True) if info.versions]
        names = dict.fromkeys(name for _, info in started for name in info.flags)
        fixed = [name for name in names if len(machines) == 1 and not _OF_THE_MACHINE.search(name)]
        for folder, info in started:
            expected, found = (
                (each.versions, {n: each.flags.get(n) for n in fixed}, each.dialect) for each in (started[0][1], info)
            )
            for name, first, second in zip(("versions", "flags", "dialect"), expected, found, strict=True):
                if first != second:
                    raise _different_runs(f"{info.label}'s {name}", (started[0][0], first), (folder, second))
        flags = {name: _each_once(info.flags.get(name, "not set") for _, info in started) for name in names}
        # Where only some machines could run it, its other cells are skipped, each with the reason.
        skipped = "" if any(not info.skipped for _, info in started) else _each_once(info.skipped for info in infos)
        first_info = started[0][1] if started else infos[0]
        merged.append(first_info.model_copy(update={"flags": flags or first_info.flags, "skipped": skipped}))
    return merged


def _different_runs(name: str, *sides: tuple[Path, object]) -> ConformanceError:
    values = " and ".join(f"{value!r} in {folder}" for folder, value in sides)
    return ConformanceError(f"these are shards of different runs. They differ in {name}: {values}")
