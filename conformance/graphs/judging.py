"""Run a graph whole or step by step, and judge what it gives."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from conformance.graphs.allowed import GraphReference
from conformance.graphs.values import Domains, Graph, Value, case_of, inputs_of, steps_of
from conformance.judge.calls import CallLost, judged_calls
from conformance.judge.compare import Failure
from conformance.judge.text import tensor_text
from conformance.model import exact
from conformance.model.case import Operand
from conformance.model.dtypes import Array, dtype_of
from conformance.reference.elements import ExpressionError
from conformance.reference.interval import Interval
from conformance.workers.outcome import Outcome, Run, WorkerLost
from conformance.workers.worker import RestartingWorker

AVOIDS_OVERFLOW = "avoids-overflow"  # a symptom that is allowed


@dataclass(frozen=True)
class Fault:
    """One call of a graph, and one of its outputs."""

    graph: Graph
    call: int
    output: Value
    symptom: str
    allowed: Interval
    actual: Array | None = None
    text: str = ""

    @property
    def wrong(self) -> Array:
        return (
            ~self.allowed.holds(self.actual)
            if self.symptom == "value" and self.actual is not None
            else np.zeros(0, bool)
        )


@dataclass
class Verdict:
    faults: list[Fault]
    calls: int = 0
    elements: int = 0
    undecided: int = 0
    unbounded: list[Fault] = field(default_factory=list)  # right results with an element that may overflow


class Judge:
    def __init__(
        self, domains: Domains, worker: RestartingWorker, patience: float, unoptimised: RestartingWorker | None
    ) -> None:
        self.domains, self.reference = domains, GraphReference(domains)
        self._worker, self._patience, self._unoptimised = worker, patience, unoptimised

    def whole(self, graphs: Sequence[Graph], worker: RestartingWorker | None = None) -> list[Verdict]:
        """Several graphs go side by side in one, which is compiled once. If that fails, all have the fault."""
        outputs, allowed = [each for graph in graphs for each in graph], list[list[Interval]]()
        case = case_of(tuple(outputs))

        def bound() -> None:
            allowed.extend(map(self._allowed, graphs))

        try:
            (outcome,) = (worker or self._worker).current.run([case], self._patience, meanwhile=bound)
            outcomes = dict(zip(outputs, [outcome, *outcome.others], strict=True))
        except WorkerLost as loss:
            outcomes = dict.fromkeys(outputs, Outcome([Run(loss.call, 1, loss.ending, text=loss.text)]))
        pairs = zip(graphs, allowed or map(self._allowed, graphs), strict=True)
        return [_verdict(graph, intervals, [outcomes[each] for each in graph]) for graph, intervals in pairs]

    def avoided_overflow(self, verdict: Verdict) -> Fault | None:
        """A number where the graph, with optimisation off, overflows."""
        finite = [each for each in verdict.unbounded if _beyond(each, np.isfinite).any()]
        plain = self.whole([finite[0].graph], self._unoptimised)[0].unbounded if finite and self._unoptimised else []
        for fault, other in itertools.product(finite, plain):
            is_avoided = (fault.call, fault.output) == (other.call, other.output)
            if is_avoided and (_beyond(fault, np.isfinite) & _beyond(other, np.isinf)).any():
                return replace(fault, text=tensor_text(np.asarray(other.actual)))
        return None

    def step_by_step(self, graph: Graph, call: int) -> tuple[bool, list[Failure]]:
        """Whether single calls come to what the graph allows, and how any of them fails."""
        held = {e: replace(e.operand, data=e.operand.data[call : call + 1]) for e in inputs_of(graph) if e.operand}
        for step in steps_of(graph):
            reference = self.domains[step.op].reference
            case = reference.spec.call([held[each] for each in step.arguments], step.attributes)
            try:
                (judgement,) = judged_calls(self._worker, reference, [case], self._patience)
            except CallLost as lost:
                return False, [lost.failure] if lost.failure else []
            results = [each.runs[0].values for each in (judgement.outcome, *judgement.outcome.others)]
            if judgement.failures or any(each is None for each in results):
                return False, judgement.failures
            for value, data in zip(step.results, results, strict=True):
                if data is None or (dtype_of(data), data.shape[1:]) != (value.dtype, value.shape):
                    return False, []  # the dialect leaves that open, or allows another dtype too
                held[value] = Operand("tensor", data)
        pairs = zip(graph, self._allowed(graph), strict=False)
        return all(one.mapped(lambda e: e[call]).holds(held[value].data[0, ...]).all() for value, one in pairs), []

    def _allowed(self, graph: Graph) -> list[Interval]:
        """None, for a graph with a step that takes only exact operands and gets others."""
        try:
            return self.reference.allowed(graph)
        except ExpressionError:
            return []


def _verdict(graph: Graph, intervals: list[Interval], outcomes: list[Outcome]) -> Verdict:
    verdict, decided = Verdict([]), set[int]()
    for output, interval, outcome in zip(graph, intervals, outcomes, strict=False):
        undecided = interval.undecided()
        for run, call in ((e, call) for e in outcome.runs for call in range(e.first, e.first + e.count)):
            allowed = interval.mapped(lambda values, call=call: values[call, ...])  # type: ignore[misc]
            actual = None if run.values is None else run.values[call - run.first, ...]
            if symptom := _symptom(run, output, allowed, actual):
                verdict.faults.append(Fault(graph, call, output, symptom, allowed, actual, run.text))
            elif output.dtype.is_float and _may_overflow(allowed).any():
                verdict.unbounded.append(Fault(graph, call, output, AVOIDS_OVERFLOW, allowed, actual))
            size, unproven = allowed.value.size, int(undecided[call].sum()) if undecided.ndim else 0
            verdict.elements, verdict.undecided = verdict.elements + size - unproven, verdict.undecided + unproven
            decided |= {call} if unproven < size else set()
    verdict.calls = len(decided)
    return verdict


def _symptom(run: Run, output: Value, allowed: Interval, actual: Array | None) -> str:
    if actual is None:
        return "dtype" if run.ending == "foreign-dtype" else run.ending
    if dtype_of(actual) is not output.dtype or actual.shape != output.shape:
        return "dtype" if dtype_of(actual) is not output.dtype else "shape"
    return "" if allowed.holds(exact.convert(actual, output.dtype)).all() else "value"


def _may_overflow(allowed: Interval) -> Array:
    """With both ends infinite, it is just open."""
    return np.asarray(np.isinf(allowed.low) != np.isinf(allowed.high))


def _beyond(result: Fault, test: np.ufunc) -> Array:
    return np.asarray(_may_overflow(result.allowed) & test(result.actual))
