"""Do one unit of work: of any sort."""

from conformance import limits
from conformance.backend.kernel import is_family
from conformance.gate.coverage import lost_in_unit, reach_of
from conformance.names import GRAPH
from conformance.result.model import (
    Cell,
    CellVerdict,
    Claimed,
    Untested,
)
from conformance.runner.family_unit import FamilyRun
from conformance.runner.graph_unit import GeneratedGraphRun, graph_judge
from conformance.runner.kernel_unit import KernelRun
from conformance.runner.model_unit import ModelGraphRun, ModelOpRun, uncovered
from conformance.runner.op_unit import OpRun
from conformance.runner.plan import Plan, Unit
from conformance.runner.references import left_out
from conformance.runner.running import BackendCache, RunningBackend
from conformance.runner.unit_result import Progress, UnitResult


def run_unit(plan: Plan, backends: BackendCache, unit: Unit, progress: Progress) -> UnitResult:
    """Raises ConformanceError if the backend cannot start, or breaks the protocol."""
    result = UnitResult(unit, skipped=plan.skipped.get(unit.backend, ""))
    running = None if result.skipped else backends.running(plan.every_backend[unit.backend])
    if running is not None:
        running.most_terms = limits.PRODUCT_TERMS if plan.network else limits.TENSOR_ELEMENTS
        description = running.description
        result.versions, result.flags, result.skipped = description.versions, description.flags, description.skip
    if running is None or result.skipped:
        result.cells = _uniform_cells(plan, unit, "skipped", result.skipped)
        result.nodes = uncovered(plan, unit, "the backend is skipped")
        return result
    if unit.op == GRAPH:
        _run_graphs(plan, running, result, progress)
        return result
    if lack := running.why_not(unit.op):
        result.cells = _uniform_cells(plan, unit, "gap", lack)
        result.gaps = {cell.dtype: lack for cell in result.cells}
        result.nodes = uncovered(plan, unit, f"`{unit.op}`: {lack}")
    else:
        try:
            running.warm_up(unit.op, plan.cell_names(unit))
            result.noticed = running.noticed
            _kind_of_run(plan, running, unit.op)(plan, running, result, progress).run()
        finally:
            running.tidy()
        result.left_out = left_out(plan.references, unit.op)
    if not (unit.sweep or plan.network) and unit.backend in plan.backends:
        _check_coverage(plan, running, result)
    return result


def _kind_of_run(plan: Plan, running: RunningBackend, op: str) -> type[OpRun | FamilyRun]:
    kernels = running.backend.kernels.get(op, ())
    return ModelOpRun if plan.network else FamilyRun if is_family(kernels) else KernelRun if kernels else OpRun


def _run_graphs(plan: Plan, running: RunningBackend, result: UnitResult, progress: Progress) -> None:
    if (judge := graph_judge(plan, running)) is None:
        result.cells = _uniform_cells(plan, result.unit, "gap", "it has none of the ops, or its worker takes no graphs")
        return
    try:
        running.warm_up(next(iter(judge.domains)), plan.dtypes)
        result.noticed = running.noticed
        (ModelGraphRun if plan.network else GeneratedGraphRun)(plan, running, judge, result, progress).run()
    finally:
        running.tidy()


def _uniform_cells(plan: Plan, unit: Unit, verdict: CellVerdict, note: str) -> list[Cell]:
    names = [] if unit.sweep else plan.cell_names(unit)
    return [Cell(op=unit.op, backend=unit.backend, dtype=name, verdict=verdict, note=note) for name in names]


def _check_coverage(plan: Plan, running: RunningBackend, result: UnitResult) -> None:
    label, name, op = result.unit.backend, running.backend.name, result.unit.op
    # To stop claiming a kernel that is known to be missing loses nothing.
    entries = (
        each for each in plan.baseline.findings if (each.backend, each.op, each.kind) == (name, op, "missing-kernel")
    )
    dtypes = set(plan.dtypes) - {dtype for each in entries if not each.triggers for dtype in each.dtypes}
    tested = [each for each in plan.baseline.tested.get(name, {}).get(op, ()) if each in dtypes]
    old, new = plan.baseline.reaches(name).get(op) if tested else None, None
    if any(cell.verdict != "gap" for cell in result.cells):
        new = reach_of(running.domain(op, plan.dtypes))
        result.claimed = Claimed(op=op, backend=label, reach=new, outdated=bool(tested) and old is None)
    result.untested = lost_in_unit(label, op, tested, result.cells, result.gaps, old, new)
    declared = {symbol for each in running.backend.kernels.get(op, ()) for symbol in each.symbols}
    if lost := [each for each in plan.baseline.kernels.get(name, {}).get(op, ()) if each not in declared]:
        calls = [f"the kernel {each}" for each in lost]
        result.untested.append(Untested(op=op, backend=label, dtypes=[], calls=calls, kernels=lost))
