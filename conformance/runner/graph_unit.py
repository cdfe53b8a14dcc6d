"""Do one unit of work on graphs: some of a run's graphs, on one backend."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import batched

from conformance.baseline.model import Entry
from conformance.diagnose.cause import finding_id
from conformance.gate.known_faults import KnownFaults
from conformance.graphs import text
from conformance.graphs.growing import Grower
from conformance.graphs.judging import Fault, Judge, Verdict
from conformance.graphs.shrinking import alone, cut, fault_of, shrunk
from conformance.graphs.values import Graph, graph_of, inputs_of, steps_of
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model.dtypes import BY_NAME
from conformance.names import DTYPES, GRAPH, USUAL, dtype_names
from conformance.result.model import Cell, Finding, Fixed, Kind
from conformance.runner.findings import finding_of
from conformance.runner.plan import GRAPHS_PER_UNIT, Plan, Unit
from conformance.runner.running import RunningBackend
from conformance.spec.calls import parse_stored
from conformance.triage.sorting import Triage

SOURCE = "graphs"
_KINDS: dict[str, Kind] = {"value": "value", "dtype": "promotion", "shape": "shape", "crash": "crash", "hang": "hang"}
_RULE = "A graph gives what its steps give, but for extra precision and another order of terms or factors."
_COMPILING_SECONDS = 120
_FAILURES_PER_OP = 12


@dataclass
class _Cause:
    fault: Fault
    seconds: float
    entry: Entry | None = None
    is_upstream: bool = False
    dtypes: set[str] = field(default_factory=set)
    calls: int = 1


def graph_judge(plan: Plan, running: RunningBackend) -> Judge | None:
    """None if the backend has none of the run's ops."""
    left_out = [op for op, entry in running.backend.manifest.ops.items() if not entry.in_graphs]
    domains = {op: running.domain(op, DTYPES) for op in plan.ops if running.has(op) and op not in left_out}
    patience = max(running.backend.manifest.hang_seconds, _COMPILING_SECONDS * bool(running.compiler))
    return Judge(domains, running.main, patience) if domains and running.description.protocol > 1 else None


def replayed(plan: Plan, judge: Judge, entry: Entry) -> tuple[bool, Fault | None]:
    """Whether the backend claims the entry's graph, and how that fails now."""
    graph = graph_of(parse_stored(plan.catalog, GRAPH, entry.call), judge.domains)
    return graph is not None, fault_of(judge, graph, entry.symptom)


def _dtype_of(graph: Graph) -> str:
    return next(each.dtype.name for each in inputs_of(graph) if each.blank.is_tensor)


class GraphRun:
    def __init__(self, plan: Plan, running: RunningBackend, judge: Judge, unit: Unit) -> None:
        self._plan, self._running, self._judge, self._unit = plan, running, judge, unit
        self._causes: dict[str, _Cause] = {}
        self._of_steps: dict[str, list[Failure]] = defaultdict(list)
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._started = time.monotonic()
        self.fixed: list[Fixed] = []

    def run(self, progress: Callable[[int, float], None]) -> None:
        self._replay()
        graphs, done = list(self._graphs()), 0
        for pack in batched(graphs, self._running.pack_size, strict=False):
            verdicts = self._judge.whole(pack)
            for graph, verdict in zip(pack, verdicts, strict=True):
                if len(pack) > 1 and verdict.faults:  # a fault counts only if the graph has it by itself
                    (verdict,) = self._judge.whole([graph])
                self._count(graph, verdict)
                progress(verdict.calls, (done := done + 1) / len(graphs))

    def _graphs(self) -> Iterator[Graph]:
        from conformance.generate.drawn import drawn_graphs  # Hypothesis is slow to import

        plan, domains = self._plan, self._judge.domains
        claimed = {each for domain in domains.values() for each in domain.claimed}
        dtypes = [BY_NAME[name] for name in plan.dtypes if name in USUAL and BY_NAME[name] in claimed]
        first, grower = self._unit.part * GRAPHS_PER_UNIT, Grower(domains, dtypes, plan.settings.seed)
        count = min(GRAPHS_PER_UNIT, plan.settings.graphs - first) if dtypes else 0
        sketches = drawn_graphs(plan.settings.seed * 1_000_003 + self._unit.part, count)
        for number, (shape, length, seed) in enumerate(sketches, first):
            attempts = (grower.graph(number, shape, length, seed + attempt) for attempt in range(4))
            yield from filter(None, [next(filter(None, attempts), None)])

    def _replay(self) -> None:
        for known in self._plan.known(self._running.backend, GRAPH):
            entry = known.entry
            is_claimed, fault = replayed(self._plan, self._judge, entry)
            if fault:
                self._causes[entry.id] = _Cause(fault, 0, entry, known.is_upstream, {_dtype_of(fault.graph)})
            elif is_claimed and not self._unit.part:
                label, is_upstream = self._unit.backend, known.is_upstream
                self.fixed.append(
                    Fixed(id=entry.id, op=GRAPH, backend=label, summary=entry.summary, upstream=is_upstream)
                )

    def _count(self, graph: Graph, verdict: Verdict) -> None:
        counts = {"calls": verdict.calls, "elements": verdict.elements, "undecided": verdict.undecided}
        self._counts[_dtype_of(graph)].update(counts, signatures=1)
        # A step's own fault in one call must not hide the graph's in another.
        for fault in {each.call: each for each in reversed(verdict.faults)}.values():
            are_right, failures = self._judge.step_by_step(graph, fault.call)
            for failure in failures:
                self._of_steps[failure.case.op].append(failure)
            if are_right and (found := fault_of(self._judge, alone(self._judge, fault), fault.symptom)):
                self._examine(found)
                return

    def _examine(self, fault: Fault) -> None:
        if not (cause := next((each for each in self._causes.values() if self._accounts_for(each, fault)), None)):
            fault = shrunk(self._judge, fault)
            kind, ops = _KINDS.get(fault.symptom, "error"), text.ops_of(fault.graph)
            identity = finding_id(GRAPH, self._running.backend.name, kind, [" ".join(sorted(ops))])
            cause = self._causes.setdefault(identity, _Cause(fault, time.monotonic() - self._started, calls=0))
            cause.dtypes.add(_dtype_of(fault.graph))
        cause.calls += 1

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

    def cells(self) -> list[Cell]:
        failing = {dtype for cause in self._causes.values() for dtype in cause.dtypes}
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

    def findings(self) -> list[Finding]:
        found = [self._finding(identity, cause) for identity, cause in self._causes.items()]
        return found + [each for op, failures in self._of_steps.items() for each in self._of_op(op, failures)]

    def _finding(self, identity: str, cause: _Cause) -> Finding:
        from conformance.reproduce.graph_script import graph_reproducer  # Jinja is slow to import

        fault, entry, backend = cause.fault, cause.entry, self._running.backend
        evidence, summary = text.evidence_of(fault), text.summary_of(fault)
        more = sorted(cause.dtypes - set(entry.dtypes)) if entry else []
        change = f"it now shows in {', '.join(more)} too" if more else ""
        if entry and entry.actual and fault.actual is not None and entry.actual != evidence.actual:
            change = f"its case gave {entry.actual}, and now gives {evidence.actual}"
        conditions = ""
        if self._running.compiler:
            stays = self._judge.whole([fault.graph], self._running.unoptimised)[0].faults
            conditions = "with optimisation off too" if stays else "only with optimisation on"
        return Finding(
            id=identity,
            verdict="fail",
            kind=_KINDS.get(fault.symptom, "error"),
            op=GRAPH,
            ops=text.ops_of(fault.graph),
            backends=[self._unit.backend],
            dtypes=list(dtype_names(cause.dtypes)),
            summary=summary,
            conditions=conditions,
            known=bool(entry) and not change,
            upstream=cause.is_upstream,
            replayed=bool(entry) and not change,
            reason=entry.reason if entry else "",
            change=change,
            rule=GRAPH,
            citation=_RULE,
            symptom=fault.symptom,
            evidence=evidence,
            reproducer=graph_reproducer(backend, self._running.compiler, fault, f"On {backend.name}, {summary}."),
            failing_calls=cause.calls,
            source=SOURCE,
            seconds=round(cause.seconds, 3),
        )

    def _of_op(self, op: str, failures: list[Failure]) -> list[Finding]:
        """A step that fails by itself is its op's finding, unless that fault is known."""
        plan, running, domain = self._plan, self._running, self._judge.domains[op]
        known = plan.known(running.backend, op)
        triage = Triage(
            Experiments(domain, running.spare), running.backend.name, running.backend.manifest.hang_seconds, known
        )
        KnownFaults(triage, plan.catalog, running.backend, known, plan.baseline).replay()
        triage.examine([(SOURCE, each) for each in failures[:_FAILURES_PER_OP]])
        return [
            finding_of(each, running.backend, domain, plan.catalog) for each in triage.causes.values() if not each.known
        ]
