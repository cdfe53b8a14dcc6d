"""Do one unit of work on graphs: some of a run's graphs, on one backend."""

import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import batched, islice

from conformance.baseline.model import Entry
from conformance.diagnose.cause import finding_id
from conformance.gate.known_faults import KnownFaults
from conformance.graphs import text
from conformance.graphs.growing import Grower
from conformance.graphs.judging import AVOIDS_OVERFLOW, Fault, Judge, Verdict
from conformance.graphs.shrinking import alone, cut, fault_of, shrunk
from conformance.graphs.values import Graph, graph_of, in_dtype, inputs_of, steps_of
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model.dtypes import BY_NAME
from conformance.names import DTYPES, GRAPH, USUAL, dtype_names
from conformance.result.model import Cell, Finding, Fixed, Kind
from conformance.runner.findings import finding_of
from conformance.runner.plan import GRAPHS_PER_UNIT, Plan
from conformance.runner.running import RunningBackend
from conformance.runner.unit_result import Progress, UnitResult
from conformance.spec.calls import parse_stored
from conformance.triage.sorting import Triage

SOURCE = "graphs"
_KINDS: dict[str, Kind] = {
    AVOIDS_OVERFLOW: "value",
    "value": "value",
    "dtype": "promotion",
    "shape": "shape",
    "crash": "crash",
    "hang": "hang",
}
_RULE = "A graph gives what its steps give, but for extra precision and another order of terms or factors."
_COMPILING_SECONDS = 120
_FAILURES_PER_OP = 12


@dataclass
class _Cause:
    fault: Fault
    finding: Finding  # as it was first seen
    entry: Entry | None = None
    dtypes: set[str] = field(default_factory=set)
    graphs: set[int] = field(default_factory=set)
    calls: int = 0


def graph_judge(plan: Plan, running: RunningBackend) -> Judge | None:
    """None if the backend has none of the run's ops."""
    left_out = [op for op, entry in running.backend.manifest.ops.items() if not entry.in_graphs]
    domains = {op: running.domain(op, DTYPES) for op in plan.ops if running.has(op) and op not in left_out}
    patience = max(running.backend.manifest.hang_seconds, _COMPILING_SECONDS * bool(running.compiler))
    judge = Judge(domains, running.main, patience, running.unoptimised if running.compiler else None)
    return judge if domains and running.description.protocol > 1 else None


def replayed(plan: Plan, judge: Judge, entry: Entry) -> tuple[bool, Fault | None]:
    """Whether the backend claims the entry's graph, and how that fails now."""
    graph = graph_of(parse_stored(plan.catalog, GRAPH, entry.call), judge.domains)
    return graph is not None, fault_of(judge, graph, entry.symptom)


def _dtype_of(graph: Graph) -> str:
    return next(each.dtype.name for each in inputs_of(graph) if each.blank.is_tensor)


class GraphRun(ABC):
    def __init__(
        self, plan: Plan, running: RunningBackend, judge: Judge, result: UnitResult, progress: Progress
    ) -> None:
        self._plan, self._running, self._judge, self._result, self._progress = plan, running, judge, result, progress
        self._unit = result.unit
        self._causes: dict[str, _Cause] = {}
        self._of_steps: dict[str, dict[int, list[Failure]]] = defaultdict(lambda: defaultdict(list))
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._started = time.monotonic()

    @abstractmethod
    def _graphs(self) -> Iterator[tuple[Graph, int]]:
        """Each with its number in the run."""

    def _located(self, finding: Finding, numbers: set[int]) -> Finding:
        """With what is to be said of the graphs that showed it."""
        return finding

    def run(self) -> None:
        self._replay()
        for pack in batched(self._graphs(), self._running.pack_size, strict=False):
            verdicts = self._judge.whole([graph for graph, _ in pack])
            for (graph, number), verdict in zip(pack, verdicts, strict=True):
                if len(pack) > 1 and verdict.faults:  # a fault counts only if the graph has it by itself
                    (verdict,) = self._judge.whole([graph])
                self._count(graph, number, verdict)
                found = list(map(self._updated, self._causes.values()))
                self._progress(verdict.calls, 0, replace(self._result, cells=self._cells(), findings=found))
        self._result.cells = self._cells()
        self._result.findings = [
            *(self._located(self._updated(each), each.graphs) for each in self._causes.values()),
            *(each for op, failures in self._of_steps.items() for each in self._of_op(op, failures)),
        ]

    def _replay(self) -> None:
        for known in self._plan.known(self._running.backend, GRAPH):
            entry = known.entry
            is_claimed, fault = replayed(self._plan, self._judge, entry)
            if fault:
                finding = self._finding(entry.id, fault).model_copy(update={"upstream": known.is_upstream})
                self._causes[entry.id] = _Cause(fault, finding, entry, {_dtype_of(fault.graph), *entry.dtypes})
            elif is_claimed and not self._unit.part:
                label, is_upstream = self._unit.backend, known.is_upstream
                self._result.fixed.append(
                    Fixed(id=entry.id, op=GRAPH, backend=label, summary=entry.summary, upstream=is_upstream)
                )

    def _count(self, graph: Graph, number: int, verdict: Verdict) -> None:
        counts = {"calls": verdict.calls, "elements": verdict.elements, "undecided": verdict.undecided}
        self._counts[_dtype_of(graph)].update(counts, signatures=1)
        # A step's own fault in one call must not hide the graph's in another.
        for fault in {each.call: each for each in reversed(verdict.faults)}.values():
            are_right, failures = self._judge.step_by_step(graph, fault.call)
            for failure in failures:
                self._of_steps[failure.case.op][number].append(failure)
            if are_right and (found := fault_of(self._judge, alone(self._judge, fault), fault.symptom)):
                self._examine(found, number)
                return
        is_told = any(each.fault.symptom == AVOIDS_OVERFLOW for each in self._causes.values())
        avoided = None if is_told else self._judge.avoided_overflow(verdict)
        if avoided and (found := fault_of(self._judge, alone(self._judge, avoided), AVOIDS_OVERFLOW)):
            self._examine(found, number)

    def _examine(self, fault: Fault, number: int) -> None:
        if not (cause := next((each for each in self._causes.values() if self._accounts_for(each, fault)), None)):
            fault = shrunk(self._judge, fault)
            feature = (
                AVOIDS_OVERFLOW if fault.symptom == AVOIDS_OVERFLOW else " ".join(sorted(text.ops_of(fault.graph)))
            )
            identity = finding_id(GRAPH, self._running.backend.name, _KINDS.get(fault.symptom, "error"), [feature])
            if not (cause := self._causes.get(identity)):
                cause = self._causes[identity] = _Cause(fault, self._finding(identity, fault))
                cause.dtypes |= self._dtypes_with(fault) if fault.symptom != AVOIDS_OVERFLOW else set()
            cause.dtypes.add(_dtype_of(fault.graph))
        cause.calls += 1
        cause.graphs.add(number)

    def _dtypes_with(self, fault: Fault) -> set[str]:
        """So that an entry holds under other seeds, which meet the fault in other dtypes."""
        own, judge = BY_NAME[_dtype_of(fault.graph)], self._judge
        others = (BY_NAME[name] for name in self._plan.dtypes if name in USUAL and name != own.name)
        return {e.name for e in others if fault_of(judge, in_dtype(fault.graph, judge.domains, own, e), fault.symptom)}

    def _accounts_for(self, cause: _Cause, fault: Fault) -> bool:
        """The graph has the cause's ops, and passes once its last step is parted from what went before."""
        ops, judge = text.ops_of(cause.fault.graph), self._judge
        if fault.symptom != cause.fault.symptom or Counter(ops) - Counter(text.ops_of(fault.graph)):
            return False
        for step in (each for each in steps_of(fault.graph) if each.op == ops[-1]):
            for value in (each for each in step.arguments if each.made and each.made.op in ops):
                parted = cut(judge, fault.graph, value) if value.dtype.name in cause.dtypes else None
                if parted and not judge.whole([parted])[0].faults:
                    return True
        return False

    def _cells(self) -> list[Cell]:
        failing = {dtype for each in self._causes.values() if each.finding.verdict == "fail" for dtype in each.dtypes}
        return [
            Cell(
                op=GRAPH,
                backend=self._unit.backend,
                dtype=name,
                verdict="fail" if name in failing else "pass",
                **counts,
            )
            for name, counts in self._counts.items()
            if counts["calls"] or name in failing
        ]

    def _finding(self, identity: str, fault: Fault) -> Finding:
        from conformance.reproduce.graph_script import graph_reproducer  # Jinja is slow to import

        backend, compiler, summary = self._running.backend, self._running.compiler, text.summary_of(fault)
        finding = Finding(
            id=identity,
            verdict="fail",
            kind=_KINDS.get(fault.symptom, "error"),
            op=GRAPH,
            ops=text.ops_of(fault.graph),
            backends=[self._unit.backend],
            dtypes=[_dtype_of(fault.graph)],
            summary=summary,
            rule=GRAPH,
            citation=_RULE,
            symptom=fault.symptom,
            evidence=text.evidence_of(fault),
            source=SOURCE,
            seconds=round(time.monotonic() - self._started, 3),
        )
        if fault.symptom == AVOIDS_OVERFLOW:
            return finding.model_copy(update={"verdict": "differs", "rule": AVOIDS_OVERFLOW})
        if compiler:
            stays = self._judge.whole([fault.graph], self._running.unoptimised)[0].faults
            finding.conditions = "with optimisation off too" if stays else "only with optimisation on"
        finding.reproducer = graph_reproducer(backend, fault, f"On {backend.name}, {summary}.")
        return finding

    def _updated(self, cause: _Cause) -> Finding:
        """With all that the unit has seen of it, and how that stands to its entry."""
        finding = cause.finding.model_copy(update={"dtypes": list(dtype_names(cause.dtypes))})
        finding.failing_calls = max(cause.calls, 1)
        if entry := cause.entry:
            more, actual = sorted(cause.dtypes - set(entry.dtypes)), text.actual_text(cause.fault)
            finding.change = f"it now shows in {', '.join(more)} too" if more else ""
            if entry.actual and cause.fault.actual is not None and entry.actual != actual:
                finding.change = f"its case gave {entry.actual}, and now gives {actual}"
            finding.reason, finding.known, finding.replayed = entry.reason, not finding.change, not finding.change
        return finding

    def _of_op(self, op: str, by_graph: dict[int, list[Failure]]) -> list[Finding]:
        """A step that fails by itself is its op's finding, unless that fault is known."""
        plan, running, domain = self._plan, self._running, self._judge.domains[op]
        known = plan.known(running.backend, op)
        triage = Triage(
            Experiments(domain, running.spare), running.backend.name, running.backend.manifest.hang_seconds, known
        )
        KnownFaults(triage, plan.catalog, running.backend, known, plan.baseline).replay()
        triage.examine([(SOURCE, each) for failures in by_graph.values() for each in failures][:_FAILURES_PER_OP])
        new = (finding_of(e, running.backend, domain, plan.catalog) for e in triage.causes.values() if not e.known)
        return [self._located(each, set(by_graph)) for each in new]


class GeneratedGraphRun(GraphRun):
    def _graphs(self) -> Iterator[tuple[Graph, int]]:
        from conformance.generate.drawn import drawn_graphs  # Hypothesis is slow to import

        plan, domains = self._plan, self._judge.domains
        claimed = {each for domain in domains.values() for each in domain.claimed}
        dtypes = [BY_NAME[name] for name in plan.dtypes if name in USUAL and BY_NAME[name] in claimed]
        first, grower = self._unit.part * GRAPHS_PER_UNIT, Grower(domains, dtypes, plan.settings.seed)
        count = min(GRAPHS_PER_UNIT, plan.settings.graphs - first) if dtypes else 0
        sketches = drawn_graphs(plan.settings.seed * 1_000_003 + self._unit.part, count)
        for number, (shape, length, seed) in enumerate(sketches, first):
            attempts = (grower.graph(number, shape, length, seed + attempt) for attempt in range(4))
            yield from ((graph, number) for graph in islice(filter(None, attempts), 1))
