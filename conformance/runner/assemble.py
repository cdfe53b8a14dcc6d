"""Put the units' results together."""

import os
import platform
from collections.abc import Sequence
from datetime import UTC, datetime

import conformance
from conformance.backend.backend import Backend
from conformance.backend.cpu import cpu_description, vector_unit
from conformance.backend.environment import VARIABLES_THAT_CHANGE_RESULTS
from conformance.portability.differences import differences
from conformance.result.combine import combine_cells, combine_findings, combine_nodes
from conformance.result.model import BackendInfo, Result, RunInfo, Totals
from conformance.result.named_ops import untested_op_errors
from conformance.runner.models import nodes_of
from conformance.runner.plan import Plan
from conformance.runner.references import untraced
from conformance.runner.unit_result import UnitResult


def assemble(plan: Plan, parts: Sequence[UnitResult], started: datetime, incomplete: bool = False) -> Result:
    settings = plan.settings
    parts = sorted(parts, key=lambda part: str(part.unit))
    cells = combine_cells(cell for part in parts for cell in part.cells)
    probes = [table for part in parts for table in part.probes]
    findings = combine_findings([*(each for part in parts for each in part.findings), *differences(probes)])
    backends = [
        _describe(backend, [part for part in parts if part.unit.backend == label], label in plan.compared)
        for label, backend in plan.every_backend.items()
    ]
    errors = list(dict.fromkeys(part.error for part in parts if part.error and part.unit.backend in plan.backends))
    skipped = [each for each in backends if each.skipped and not each.compared] if settings.no_skips else []
    errors += [f"backend '{each.label}' was skipped: {each.skipped}" for each in skipped]
    families = [each for part in parts for each in part.families]
    errors += [
        f"backend '{each.backend}' skipped kernels of {each.pattern}: {next(iter(each.skipped.values()))}"
        for each in families
        if settings.no_skips and each.skipped and each.backend in plan.backends
    ]
    found = {(finding.id, label) for finding in findings for label in finding.backends}
    result = Result(
        run=RunInfo(
            version=conformance.__version__,
            started=started.isoformat(timespec="seconds"),
            profile=settings.profile,
            seed=settings.seed,
            ops=plan.ops,
            op_kinds={op: plan.catalog.kind(op) for op in plan.ops},
            named_ops=bool(settings.ops) and plan.is_gate and not (settings.graphs or settings.model),
            asked=plan.selection.asked,
            dtypes=list(plan.dtypes),
            specs=[str(path) for path in settings.specs],
            like=[str(path) for path in settings.like],
            model=str(settings.model or ""),
            sizes=plan.network.sizes if plan.network else [],
            untraced=untraced(
                plan.references, plan.ops, {each.unit.op: each.left_out for each in parts if each.left_out}
            ),
            shard=settings.shard,
            command=settings.command,
            cpu=cpu_description().get("model name") or platform.machine(),
            vector_unit=vector_unit(),
            platform=f"{platform.system()} {platform.machine()}",
            baseline=str(settings.baseline or plan.baseline_path or ""),
        ),
        totals=Totals(
            calls=sum(cell.calls for cell in cells),
            elements=sum(cell.elements for cell in cells),
            undecided=sum(cell.undecided for cell in cells),
            seconds=round((datetime.now(UTC) - started).total_seconds(), 3),
        ),
        backends=backends,
        cells=cells,
        findings=findings,
        probes=probes,
        nodes=combine_nodes([*nodes_of(plan.network, list(plan.backends)), *(e for part in parts for e in part.nodes)]),
        families=families,
        fixed=[each for part in parts for each in part.fixed if (each.id, each.backend) not in found],
        untested=[*(each for part in parts for each in part.untested), *plan.unreached],
        claimed=[part.claimed for part in parts if part.claimed],
        tallies=[each for part in parts for each in (part.tallies, *part.kernel_tallies) if each],
        errors=errors,
        incomplete=incomplete,
    )
    if not settings.shard:  # `merge` judges the whole
        undone = {unit.op for unit in set(plan.units()) - {part.unit for part in parts}}
        result.errors += untested_op_errors(result, undone)
    return result


def _describe(backend: Backend, parts: list[UnitResult], is_compared: bool) -> BackendInfo:
    environment = {**os.environ, **backend.manifest.environment}
    flags = {name: environment[name] for name in VARIABLES_THAT_CHANGE_RESULTS if name in environment}
    return BackendInfo(
        label=backend.label,
        name=backend.name,
        selector=backend.selector,
        dialect=backend.dialect.name,
        versions={name: version for part in parts for name, version in part.versions.items()},
        flags={**flags, **{name: value for part in parts for name, value in part.flags.items()}},
        skipped=next((why for part in parts if (why := part.skipped or (part.error if is_compared else ""))), ""),
        compared=is_compared,
        noticed=max((part.noticed for part in parts), default=""),
        unmatched=list(backend.unmatched),
    )
