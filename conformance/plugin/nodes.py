"""The tests: conformance::BACKEND::OP, and conformance::BACKEND::OP[ID] for each known finding."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

import pytest

from conformance.baseline.model import Entry
from conformance.errors import ConformanceError
from conformance.generate.budget import Budget
from conformance.names import GRAPH
from conformance.plugin.work import Work
from conformance.report.coverage import what_is_lost
from conformance.report.text import LABEL_WIDTH, describe_finding
from conformance.report.words import printable
from conformance.result.combine import combine_cells, combine_findings
from conformance.result.model import Finding, Untested
from conformance.result.store import reproducer_name
from conformance.runner.plan import Unit
from conformance.runner.unit_result import UnitResult

ROOT = "conformance"


class Failed(Exception):
    """Its text is the whole report of a test."""


class StillFails(Failed):
    """The only failure that a known finding's xfail mark forgives."""


class Suite(pytest.Collector):
    def __init__(self, *, work: Work, out: Path | None, wanted: list[str], **node: Any) -> None:
        super().__init__(**node)
        self.work, self.out = work, out
        self._wanted = wanted  # node ids from the command line; with none, every test
        self.matched: set[str] = set()
        self.add_marker(ROOT)

    def collect(self) -> Iterator[pytest.Collector | pytest.Item]:
        if self.work.plan.unreached and self.wants(f"{ROOT}::{CoverageTest.NAME}"):
            yield CoverageTest.from_parent(self, name=CoverageTest.NAME, suite=self, units=[])
        # In the order that the pool takes them, so that results come as the tests ask for them.
        for backend in sorted(
            self.work.plan.backends.values(), key=lambda b: (not Budget(b.cost).is_worth_keeping, b.label)
        ):
            node = BackendTests.from_parent(self, name=printable(backend.label), suite=self, label=backend.label)
            if not self._wanted or any(f"{each}::".startswith(f"{node.nodeid}::") for each in self._wanted):
                yield node

    def wants(self, node_id: str) -> bool:
        matches = {each for each in self._wanted if node_id == each or node_id.startswith((f"{each}::", f"{each}["))}
        self.matched |= matches
        return bool(matches) or not self._wanted


class BackendTests(pytest.Collector):
    def __init__(self, *, suite: Suite, label: str, **node: Any) -> None:
        super().__init__(**node)
        self._suite, self._label = suite, label

    def collect(self) -> list[pytest.Item]:
        try:
            return [test for test in self._tests() if self._suite.wants(test.nodeid)]
        except ConformanceError as error:
            raise self.CollectError(_lines(str(error))) from None

    def _tests(self) -> Iterator[pytest.Item]:
        suite, plan = self._suite, self._suite.work.plan
        backend = plan.backends[self._label]
        units = [unit for unit in plan.units() if unit.backend == self._label]
        present = suite.work.ops_of(self._label)
        promised = {} if self._label in plan.skipped else plan.baseline.tested.get(backend.name, {})
        ops = [
            op
            for op in dict.fromkeys(unit.op for unit in units)
            if op == GRAPH
            or ((op in present or op in promised) and set(plan.catalog.spec(op).dtypes) & set(plan.dtypes))
        ]
        # Ops that the backend lacks get no test. Their units go with the first one, so that reports show the gaps.
        lacking = [unit for unit in units if unit.op not in ops]
        if lacking and not ops:
            yield OpTest.from_parent(self, name="all", suite=suite, units=lacking)
        for op in ops:
            own = [unit for unit in units if unit.op == op]
            yield OpTest.from_parent(self, name=op, suite=suite, units=own, extra=lacking if op == ops[0] else [])
            for entry in (each.entry for each in plan.known(backend, op)):
                if set(entry.dtypes) & set(plan.dtypes):
                    name = f"{op}[{printable(entry.id)}]"
                    yield KnownTest.from_parent(self, name=name, suite=suite, units=own, entry=entry)


class UnitTest(pytest.Item):
    def __init__(self, *, suite: Suite, units: list[Unit], extra: list[Unit] | None = None, **node: Any) -> None:
        super().__init__(**node)
        self.suite, self.own_units = suite, units
        self.units = [*units, *(extra or ())]

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.config.rootpath / ROOT, 0, self.nodeid.partition("::")[2].replace("::", " ")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, Failed | ConformanceError):
            return _lines(str(excinfo.value))
        return super().repr_failure(excinfo, style)

    def results(self) -> list[UnitResult]:
        parts = self.suite.work.results(self.units)[: len(self.own_units)]
        for part in parts:
            if part.error:
                raise Failed(part.error)
            if part.skipped and self.suite.work.plan.settings.no_skips:
                raise Failed(f"backend '{part.unit.backend}' was skipped: {part.skipped}")
            if part.skipped:
                self.skip(f"{part.unit.backend}: {part.skipped}")
        return parts

    def skip(self, reason: str) -> NoReturn:
        # As a skip mark does: the summary then gives the test's place, and not this line's.
        raise pytest.skip.Exception(printable(reason), _use_item_location=True)

    def described(self, finding: Finding) -> str:
        out = self.suite.out
        path = f"\n  {'repro':{LABEL_WIDTH}}{out / reproducer_name(finding)}" if out and finding.reproducer else ""
        return describe_finding(finding) + path


class OpTest(UnitTest):
    """Fails on whatever turns `conformance run` red."""

    def runtest(self) -> None:
        parts = self.results()
        cells = combine_cells(cell for part in parts for cell in part.cells)
        new = [each for each in _findings(parts) if each.is_new_failure]
        lost = [_lost_line(each) for part in parts for each in part.untested]
        if new or lost:
            # The first line is what pytest's short summary shows.
            headline = [new[0].sentence + (f" (and {len(new) - 1} more)" if new[1:] else "")] if new else []
            raise Failed("\n\n".join([*map(printable, headline), *map(self.described, new), *lost]))
        if not any(cell.calls or cell.verdict == "fail" for cell in cells):
            cause = (
                "claims no call of this op"
                if self.name in (*self.suite.work.plan.ops, GRAPH)
                else "has none of the ops"
            )
            self.skip(f"{parts[0].unit.backend} {cause}")


class CoverageTest(UnitTest):
    """There only while the baseline lists an op or a backend that has no test any more."""

    NAME = "still-tested"

    def runtest(self) -> None:
        raise Failed("\n".join(map(_lost_line, self.suite.work.plan.unreached)))


class KnownTest(UnitTest):
    """An xfail while the entry's case fails as it says, and an xpass once it is fixed."""

    def __init__(self, *, entry: Entry, **node: Any) -> None:
        super().__init__(**node)
        self._entry = entry
        reason = f"{entry.summary}: {entry.reason}" if entry.summary else entry.reason
        self.add_marker(pytest.mark.xfail(reason=printable(reason), raises=StillFails))

    def runtest(self) -> None:
        parts = self.results()
        for finding in _findings(parts):
            if finding.id == self._entry.id:
                raise (StillFails if finding.known else Failed)(self.described(finding))
        fixed = [each for part in parts for each in part.fixed if each.id == self._entry.id]
        if any(each.upstream for each in fixed):
            self.skip(f"{self._entry.id} is known upstream, and does not fail here")  # a strict xpass would be red
        if not fixed:
            self.skip(f"{parts[0].unit.backend} does not claim the call of {self._entry.id}")


def _lost_line(lost: Untested) -> str:
    return f"no longer tested, though the baseline lists it: {lost.op} on {lost.backend}, {what_is_lost(lost)}"


def _findings(parts: list[UnitResult]) -> list[Finding]:
    return combine_findings(finding for part in parts for finding in part.findings)


def _lines(text: str) -> str:
    return "\n".join(map(printable, text.splitlines()))
