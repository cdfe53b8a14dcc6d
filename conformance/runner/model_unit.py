"""Do one unit of work on a model: its calls of one op, or some of its runs of neighbouring steps."""

from collections.abc import Iterable, Iterator
from typing import Any

from conformance.diagnose.cause import Cause
from conformance.generate.fill import Filler
from conformance.graphs.values import Graph
from conformance.network.cases import step_cases, why_not
from conformance.network.runs import graphs_of
from conformance.network.steps import Node, Step
from conformance.result.model import Finding, ModelNode
from conformance.runner.graph_unit import GraphRun
from conformance.runner.op_unit import OpRun
from conformance.runner.plan import RUNS_PER_UNIT, Plan, Unit

SOURCE = "model"


def uncovered(plan: Plan, unit: Unit, why: str) -> list[ModelNode]:
    steps = plan.network.steps if plan.network else []
    return _told((each.node for each in steps if each.op == unit.op), unit, not_covered=why)


def _told(nodes: Iterable[Node], unit: Unit, **fields: Any) -> list[ModelNode]:
    return [ModelNode(name=each.name, type=each.type, backend=unit.backend, **fields) for each in dict.fromkeys(nodes)]


class ModelOpRun(OpRun):
    """A known fault that none of the model's calls meets is left out."""

    def run(self) -> None:
        super().run()
        result = self.result
        result.findings = [each for each in result.findings if each.nodes or not each.known]
        failing = {dtype for each in result.findings for dtype in each.dtypes}
        for cell in (each for each in result.cells if each.verdict == "fail" and each.dtype not in failing):
            cell.verdict = "pass" if cell.calls else "gap"
        result.fixed = [each for each in result.fixed if not each.upstream]
        result.tallies = None  # they would take the place of those of the grid

    def _run_cases(self) -> None:
        assert self.plan.network is not None
        groups = self.plan.network.alike(self.unit.op)
        for number, steps in enumerate(groups):
            self._run_step(steps, Filler(self.domain, [6, self.plan.settings.seed, number]))
            self.done = (number + 1) / len(groups)

    def _run_step(self, steps: list[Step], filler: Filler) -> None:
        def counts() -> dict[str, int]:
            return {name: each.failing_calls + each.skipped_calls for name, each in self.triage.causes.items()}

        def judged() -> int:
            return sum(self.driver.seen(each).calls for each in self.domain.dtypes)

        nodes, before, calls = [each.node for each in steps], counts(), judged()
        if not (why := why_not(filler, steps[0])):
            self.driver.run((SOURCE, each) for each in step_cases(filler, steps[0]))
            why = "" if judged() > calls else f"the backend's dialect leaves these calls of `{self.unit.op}` open"
        met = [name for name, count in counts().items() if count > before.get(name, -1)]
        why = "" if met else why
        fields = {"calls": judged() - calls, "not_covered": why, "is_shortened": steps[0].is_shortened}
        self.result.nodes += _told(nodes, self.unit, findings=met, **fields)

    def _finding(self, cause: Cause) -> Finding:
        names = dict.fromkeys(each.name for each in self.result.nodes if cause.id in each.findings)
        return super()._finding(cause).model_copy(update={"nodes": list(names)})


class ModelGraphRun(GraphRun):
    def run(self) -> None:
        super().run()
        result = self._result
        result.findings = [each for each in result.findings if each.nodes or not each.known]

    def _graphs(self) -> Iterator[tuple[Graph, int]]:
        first = self._result.unit.part * RUNS_PER_UNIT
        for number, run in enumerate(self._plan.runs[first : first + RUNS_PER_UNIT], first):
            seed = self._plan.settings.seed * 1_000_003 + number
            yield from ((graph, number) for graph in graphs_of(run, self._judge.domains, seed))

    def _located(self, finding: Finding, numbers: set[int]) -> Finding:
        ops = finding.ops or [finding.op]
        nodes = [node for number in sorted(numbers) for node, op in self._plan.runs[number].nodes if op in ops]
        self._result.nodes += _told(nodes, self._result.unit, findings=[finding.id])
        return finding.model_copy(update={"nodes": list(dict.fromkeys(each.name for each in nodes))})
