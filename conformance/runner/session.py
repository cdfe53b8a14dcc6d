"""A whole run. The command line, the pytest plugin and the Python API all come through here."""

import os
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

from conformance.errors import ConformanceError
from conformance.generate.budget import Budget
from conformance.names import GRAPH
from conformance.result.model import Call, Finding, Result
from conformance.runner.assemble import assemble
from conformance.runner.plan import Plan, Unit
from conformance.runner.pool import Pool, Task
from conformance.runner.running import BackendCache
from conformance.runner.single_call import CallResult, make_call
from conformance.runner.unit import run_unit
from conformance.runner.unit_result import Progress, UnitResult
from conformance.spec.calls import parse_call


class Observer:
    """Told how a run is getting on. This one does nothing."""

    def start(self, units: list[Unit]) -> None:
        """Called once the run's processes exist, so it may start threads."""

    def advance(self, unit: Unit, calls: int, done: float) -> None:
        """`done` is the share of the unit that is done, or 0 where that is not known."""

    def finish(self, part: UnitResult) -> None:
        pass


def run_plan(plan: Plan, observer: Observer | None = None) -> Result:
    """An interrupted run gives what it had, marked incomplete."""
    started, parts, drafts = datetime.now(UTC), [], dict[Unit, UnitResult]()
    observer = observer or Observer()
    try:
        with closing(open_pool(plan, plan.units())) as pool:
            for part in run_units(plan, pool, plan.units(), observer, drafts):
                parts.append(part)  # one by one, so that an interrupt leaves the earlier ones
            parts += run_compared(plan, pool, parts, observer)
            result = assemble(plan, parts, started)
            ask_the_others(plan, pool, result.findings)
    except KeyboardInterrupt:
        return assemble(plan, [*parts, *drafts.values()], started, incomplete=True)
    result.totals.seconds = round((datetime.now(UTC) - started).total_seconds(), 3)
    return result


def open_pool(plan: Plan, units: list[Unit]) -> Pool:
    cores = os.process_cpu_count() or 1
    return Pool(plan, min(plan.settings.jobs or cores, len(units) * (1 + len(plan.compared))))


def run_units(
    plan: Plan, pool: Pool, units: list[Unit], observer: Observer, drafts: dict[Unit, UnitResult] | None = None
) -> Iterator[UnitResult]:
    """Each unit's result, as they finish. `drafts` holds what the unfinished ones have found."""
    unfinished = {} if drafts is None else drafts

    def on_progress(task: Task, calls: int, done: float, draft: UnitResult | None = None) -> None:
        unfinished.update({draft.unit: draft} if draft else {})
        observer.advance(task.argument, calls, done)

    def cost(unit: Unit) -> tuple[object, ...]:
        backend = plan.every_backend[unit.backend]
        arity = len(plan.catalog.spec(unit.op).names) if len(plan.ops) < 10 and unit.op != GRAPH else 0
        return Budget(backend.cost).start_order, unit.backend, -arity

    observer.start(units)
    # The longest first, so that no process is left with a long one at the end.
    tasks = [Task(unit.backend, run_unit, unit) for unit in sorted(units, key=cost)]
    for task, outcome in pool.run(tasks, on_progress):
        draft = unfinished.pop(task.argument, None) or UnitResult(task.argument)
        part = replace(draft, error=str(outcome)) if isinstance(outcome, ConformanceError) else outcome
        observer.finish(part)
        yield part


def run_compared(plan: Plan, pool: Pool, parts: list[UnitResult], observer: Observer) -> list[UnitResult]:
    """The backends of --compare-with, on just the cells that the others have had tested."""
    cells = {(cell.op, cell.dtype) for part in parts for cell in part.cells if cell.verdict in ("pass", "fail")}
    units = [
        Unit(label, op, dtypes=dtypes)
        for op in plan.ops
        if (dtypes := tuple(each for each in plan.dtypes if (op, each) in cells))
        for label, backend in plan.compared.items()
        if backend.runs(op)
    ]
    return list(run_units(plan, pool, units, observer)) if units else []


def ask_the_others(plan: Plan, pool: Pool, findings: list[Finding]) -> None:
    """Give each finding's minimal case to the backends that it is not of."""
    by_id = {finding.id: finding for finding in findings}
    tasks = []
    for label, backend in plan.every_backend.items():
        calls = {
            finding.id: finding.evidence.call
            for finding in findings
            if finding.evidence and not finding.ops and label not in finding.backends and backend.expression(finding.op)
        }
        if calls and label not in plan.skipped:
            tasks.append(Task(label, _answer_calls, (label, calls)))
    answers = {task.backend: answer for task, answer in pool.run(tasks, lambda *_: None) if isinstance(answer, dict)}
    for label in (each for each in plan.every_backend if each in answers):
        for identity, called in answers[label].items():
            by_id[identity].others[label] = called.gave
            by_id[identity].others_right[label] = not called.is_wrong


def _answer_calls(
    plan: Plan, backends: BackendCache, asked: tuple[str, dict[str, Call]], _: Progress
) -> dict[str, CallResult]:
    label, calls = asked
    running = backends.running(plan.every_backend[label])
    cases = {
        name: parse_call(plan.catalog.spec(call.op), call.operands, call.attributes, call.outputs)
        for name, call in calls.items()
    }
    return {name: called for name, case in cases.items() if (called := make_call(running, case)).is_claimed}
