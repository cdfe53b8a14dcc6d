"""A run's progress, on standard error: a bar on a terminal, and elsewhere a line now and then."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from conformance.report.words import counted, printable
from conformance.runner.plan import Unit
from conformance.runner.session import Observer
from conformance.runner.unit_result import UnitResult

_SECONDS_BETWEEN_LINES = 30


class _Tally(Observer):
    def __init__(self) -> None:
        self.shares: dict[Unit, float] = {}
        self.calls = self.fails = 0
        self.started = self.shown = time.monotonic()

    def start(self, units: list[Unit]) -> None:
        self.shares = dict.fromkeys(units, 0.0)

    def advance(self, unit: Unit, calls: int, done: float) -> None:
        self.calls += calls
        self.shares[unit] = done
        self.show(unit)

    def finish(self, part: UnitResult) -> None:
        self.fails += sum(finding.is_new_failure for finding in part.findings)
        self.advance(part.unit, 0, 1)

    @property
    def done(self) -> float:
        return sum(self.shares.values()) / max(len(self.shares), 1)

    @property
    def status(self) -> str:
        tally = f"{counted(self.calls, 'call')}, {counted(self.fails, 'new fail')}"
        # Only sweeps are alike enough to go by: other units come slowest first, and differ a hundredfold.
        if not self.done or not any(unit.sweep for unit in self.shares):
            return tally
        left = timedelta(seconds=round((time.monotonic() - self.started) * (1 / self.done - 1)))
        return f"{tally}, about {left} left"

    def show(self, unit: Unit) -> None:
        if time.monotonic() - self.shown > _SECONDS_BETWEEN_LINES:
            self.shown = time.monotonic()
            print(f"{self.done:.0%} done: {self.status}", file=sys.stderr, flush=True)

    def stop(self) -> None:
        pass


class _Bar(_Tally):
    def __init__(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn

        super().__init__()
        text = [TextColumn(f"{{task.fields[{name}]}}", markup=False) for name in ("status", "unit")]
        self._bar = Progress(SpinnerColumn(), BarColumn(20), *text, console=Console(stderr=True), transient=True)
        self._task = self._bar.add_task("", total=1, status="starting", unit="")

    def start(self, units: list[Unit]) -> None:
        super().start(units)
        self._bar.start()

    def show(self, unit: Unit) -> None:
        self._bar.update(self._task, completed=self.done, status=self.status, unit=f"({printable(str(unit))})")

    def stop(self) -> None:
        self._bar.stop()


@contextmanager
def progress_bar() -> Iterator[Observer]:
    observer = _Bar() if sys.stderr.isatty() else _Tally()
    try:
        yield observer
    finally:
        observer.stop()
