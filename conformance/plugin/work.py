"""The units behind the tests: each is run once, when a test first asks for it or earlier."""

from collections.abc import Iterator
from functools import cached_property

from conformance.errors import ConformanceError
from conformance.runner.plan import Plan, Unit
from conformance.runner.pool import Task
from conformance.runner.running import BackendCache
from conformance.runner.session import Observer, open_pool, run_units
from conformance.runner.unit_result import Progress, UnitResult


class Work:
    def __init__(self, plan: Plan, is_parallel: bool) -> None:
        self.plan = plan
        self.selected: list[Unit] = []
        self.done: dict[Unit, UnitResult] = {}
        self._is_parallel = is_parallel and plan.settings.jobs != 1
        # Forked now, before the user's test modules import frameworks that start threads.
        self.pool = open_pool(plan, plan.units() if self._is_parallel else [])
        self._running: Iterator[UnitResult] | None = None

    def ops_of(self, label: str) -> list[str]:
        """The ops that a backend has. Raises ConformanceError if it must be asked, and cannot start."""
        backend = self.plan.backends[label]
        answer = self._answers.get(label, [op for op in self.plan.ops if backend.expression(op)])
        if isinstance(answer, ConformanceError):
            raise answer
        return [] if label in self.plan.skipped else answer

    def results(self, units: list[Unit]) -> list[UnitResult]:
        """In parallel, the first test sets all the selected units going, and each test waits for its own."""
        if self._running is None or not self._is_parallel:
            wanted = dict.fromkeys([*units, *(self.selected if self._is_parallel else ())])
            self._running = run_units(self.plan, self.pool, [u for u in wanted if u not in self.done], Observer())
        while not self.done.keys() >= set(units):
            part = next(self._running, None)
            if part is None:
                raise ConformanceError("not run, since the processes that do the work were stopped in an earlier test")
            self.done[part.unit] = part
        return [self.done[unit] for unit in units]

    @cached_property
    def _answers(self) -> dict[str, list[str] | ConformanceError]:
        """Where no manifest lists the ops, the backend is asked. The process that starts it keeps it for its tests."""
        asked = [label for label, each in self.plan.backends.items() if not each.manifest.ops]
        tasks = [Task(label, _ask_for_ops, label) for label in asked if label not in self.plan.skipped]
        return {task.backend: answer for task, answer in self.pool.run(tasks, lambda *_: None)}


def _ask_for_ops(plan: Plan, backends: BackendCache, label: str, _: Progress) -> list[str]:
    running = backends.running(plan.backends[label])
    return [] if running.description.skip else [op for op in plan.ops if running.has(op)]
