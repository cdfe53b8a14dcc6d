"""A session with --conformance: add the tests, gather their results, and give the run's verdict and reports."""

import re
from collections.abc import Generator
from contextlib import closing
from datetime import UTC, datetime
from typing import Any

import pytest
from pydantic import TypeAdapter

from conformance.errors import ConformanceError
from conformance.plugin.nodes import ROOT, Suite, UnitTest
from conformance.plugin.work import Work
from conformance.report.coverage import unmatched_lines, untraced_lines
from conformance.report.folder import write_reports
from conformance.report.overview import next_steps, verdict
from conformance.report.words import printable
from conformance.result.model import Result
from conformance.result.store import DEFAULT_FOLDER
from conformance.runner.assemble import assemble
from conformance.runner.plan import Plan, Unit
from conformance.runner.session import Observer, ask_the_others, open_pool, run_compared
from conformance.runner.unit_result import UnitResult

# In a folder below the root, pytest prints a node id with ../ before it.
_NODE_ID = re.compile(rf"(?:.*/)?({ROOT}::.*)")
_COULD_NOT_TEST = 2  # as the command line's
_Handover = tuple[list[Unit], list[UnitResult]]


class Hooks:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self.out = plan.settings.out if "out" in plan.settings.model_fields_set else None
        self._config, self._plan = config, plan
        self._is_xdist_worker = hasattr(config, "workerinput")
        self._started = datetime.now(UTC)
        self._node_ids = [match[1] for match in map(_NODE_ID.fullmatch, config.args) if match]
        self._suite: Suite | None = None  # never, in pytest-xdist's controller
        self._selected: set[Unit] = set()
        self._done: dict[Unit, UnitResult] = {}
        self._summary: list[str] = []

    def pytest_report_header(self) -> str:
        settings = self._plan.settings
        return printable(f"{ROOT}: {', '.join(self._plan.backends)}; profile {settings.profile}, seed {settings.seed}")

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> Generator[None, Any, Any]:
        # Pytest would look for a file of that name.
        self._config.args = [each for each in self._config.args if not _NODE_ID.fullmatch(each)]
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        if not isinstance(collector, pytest.Session) or self._suite:
            return (yield)
        work = Work(self._plan, is_parallel=not self._is_xdist_worker)
        self._config.add_cleanup(work.pool.close)
        self._suite = Suite.from_parent(
            collector, name=ROOT, nodeid=ROOT, work=work, out=self.out, wanted=self._node_ids
        )
        report = yield
        report.result.append(self._suite)
        return report

    def pytest_collection_modifyitems(self, session: pytest.Session) -> None:
        unknown = [each for each in self._node_ids if self._suite and each not in self._suite.matched]
        if unknown and not session.testsfailed:
            raise pytest.UsageError(f"not found: {', '.join(unknown)}. --collect-only lists the tests")

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if self._suite:
            units = [unit for item in session.items if isinstance(item, UnitTest) for unit in item.units]
            self._suite.work.selected, self._done = units, self._suite.work.done
            self._selected = set(units)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        from conformance.plugin.scheduler import make_scheduler

        return make_scheduler(config, log)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if handover := getattr(node, "workeroutput", {}).get(ROOT):
            selected, parts = TypeAdapter(_Handover).validate_json(handover)
            self._selected.update(selected)
            self._done.update((part.unit, part) for part in parts)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        parts = list(self._done.values())
        if self._is_xdist_worker:
            handover = TypeAdapter(_Handover).dump_json((list(self._selected), parts))
            self._config.workeroutput[ROOT] = handover  # type: ignore[attr-defined]
            return
        if not parts:
            return
        result = assemble(self._plan, parts, self._started, incomplete=bool(self._selected - self._done.keys()))
        is_sound = result.exit_code != _COULD_NOT_TEST
        try:
            result = self._written(result, parts)
        except ConformanceError as error:
            self._summary.append(f"ERROR: {error}")
            is_sound = False
        self._summarise(result)
        if not is_sound and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = _COULD_NOT_TEST

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._summary:
            terminalreporter.section(ROOT)
        for line in self._summary:
            terminalreporter.line(printable(line))

    def _written(self, result: Result, parts: list[UnitResult]) -> Result:
        """With what only the reports show."""
        if self.out is None:
            return result
        if not result.incomplete:
            with closing(self._suite.work.pool if self._suite else open_pool(self._plan, [])) as pool:
                result = assemble(self._plan, parts + run_compared(self._plan, pool, parts, Observer()), self._started)
                ask_the_others(self._plan, pool, result.findings)
        write_reports(result, self.out)
        self._summary.append(f"Report: {self.out / 'index.html'}")
        return result

    def _summarise(self, result: Result) -> None:
        told = {part.error for part in self._done.values()}  # by their tests
        self._summary += [line for error in result.errors if error not in told for line in error.splitlines()]
        self._summary += [f"No spec matches a function of {line}" for line in unmatched_lines(result)]
        self._summary += [f"The reference of {line}" for line in untraced_lines(result)]
        steps = [] if result.incomplete else next_steps(result, self.out)
        if not self.out and any("accept" in command for _, command in steps):
            self._summary.append(f"For reports and reproducers, and to accept: --conformance-out={DEFAULT_FOLDER}")
        else:
            self._summary += [f"{sentence}: {command}" if command else f"{sentence}." for sentence, command in steps]
        self._summary.append(str(verdict(result)))
