"""The fewest steps, and then the smallest and plainest operands, on which a graph's fault shows."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.graphs.judging import AVOIDS_OVERFLOW, Fault, Judge, Verdict
from conformance.graphs.values import Graph, Value, applied, edited, given, inputs_of, steps_of, with_data
from conformance.model import exact
from conformance.model.case import Operand
from conformance.reference.elements import ExpressionError

_MOST_TRIALS, _MOST_TRIALS_IF_ALLOWED = 150, 30


def alone(judge: Judge, fault: Fault) -> Graph:
    """With just its call."""
    calls = slice(fault.call, fault.call + 1)
    return with_data(fault.graph, judge.domains, lambda each: replace(each, data=each.data[calls])) or fault.graph


def fault_of(judge: Judge, graph: Graph | None, symptom: str) -> Fault | None:
    """One that its steps do not have by themselves."""
    verdict = judge.whole([graph])[0] if graph else Verdict([])
    if symptom == AVOIDS_OVERFLOW:
        return judge.avoided_overflow(verdict)
    found = next((each for each in verdict.faults if each.symptom == symptom), None)
    return found if found and judge.step_by_step(found.graph, found.call)[0] else None


def shrunk(judge: Judge, fault: Fault) -> Fault:
    trials, most = itertools.count(), _MOST_TRIALS_IF_ALLOWED if fault.symptom == AVOIDS_OVERFLOW else _MOST_TRIALS

    def first_failing(candidates: Iterator[Graph | None]) -> Fault | None:
        graphs = (each for each in candidates if each and len(steps_of(each)) > 1 and next(trials) < most)
        return next(filter(None, (fault_of(judge, each, fault.symptom) for each in graphs)), None)

    for candidates in (_fewer_outputs, _fewer_steps, _plainer_attributes, _smaller, _plainer, _fewer_steps):
        while found := first_failing(candidates(judge, fault)):
            fault = found
    return fault


def cut(judge: Judge, graph: Graph, value: Value) -> Graph | None:
    """With a step's result as an operand, which holds what the definitions give."""
    try:
        (interval,) = judge.reference.allowed(graph, [value])
    except ExpressionError:
        return None
    kept = tuple(each for each in graph if each is not value)
    return edited(kept, judge.domains, {value: given(Operand("tensor", np.array(interval.value)))}) if kept else None


def _fewer_outputs(judge: Judge, fault: Fault) -> Iterator[Graph | None]:
    graph = fault.graph
    yield from [(fault.output,)] if len(graph) > 1 else ()
    yield from (graph[:at] + graph[at + 1 :] for at in range(len(graph)) if len(graph) > 2)


def _fewer_steps(judge: Judge, fault: Fault) -> Iterator[Graph | None]:
    """From the end, from the start, and from the middle."""
    graph = fault.graph
    results = [each for step in steps_of(graph) for each in step.results]
    yield from ((each,) for each in results if len(steps_of([each])) < len(steps_of(graph)))
    yield from (cut(judge, graph, each) for each in reversed(results) if each not in graph)
    for step in steps_of(graph):
        passed = (each for each in dict.fromkeys(step.arguments) if each.blank.is_tensor)
        yield from (edited(graph, judge.domains, {step.results[0]: each}) for each in passed)


def _plainer_attributes(judge: Judge, fault: Fault) -> Iterator[Graph | None]:
    for step in steps_of(fault.graph):
        domain = judge.domains[step.op]
        for name in (each for each in step.attributes if each != domain.spec.target):
            others = {key: each for key, each in step.attributes.items() if key != name}
            results = applied(domain, step.arguments, others, step)
            if results and results[0].made and results[0].made.attributes != step.attributes:
                yield edited(fault.graph, judge.domains, dict(zip(step.results, results, strict=True)))


def _smaller(judge: Judge, fault: Fault) -> Iterator[Graph | None]:
    """Axes of one length are shortened together."""
    lengths = {size for each in inputs_of(fault.graph) for size in each.shape}
    for length in sorted(lengths - {1}, reverse=True):
        for shorter in sorted({1, 2, length // 2} - {length}):

            def shortened(each: Operand, length: int = length, shorter: int = shorter) -> Operand:
                kept = (slice(shorter if size == length else None) for size in each.shape)
                return replace(each, data=each.data[(slice(None), *kept)])

            yield with_data(fault.graph, judge.domains, shortened)


def _plainer(judge: Judge, fault: Fault) -> Iterator[Graph | None]:
    """A constant becomes an input, and floats become small whole numbers."""
    for value in inputs_of(fault.graph):
        assert value.operand is not None
        data, form = value.operand.data, value.operand.form
        changes = [Operand("tensor", data)] if form == "constant" else []
        if value.dtype.is_float and not np.isin(exact.widened(data), range(-1, 6)).all():
            counted = np.arange(data.size).reshape(data.shape) % 5 + 1
            changes.append(Operand(form, exact.convert(counted, value.dtype)))
        yield from (edited(fault.graph, judge.domains, {value: given(each)}) for each in changes)
