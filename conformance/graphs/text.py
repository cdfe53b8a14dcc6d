"""A graph and its fault as a result stores them."""

import numpy as np

from conformance.graphs.judging import AVOIDS_OVERFLOW, Fault
from conformance.graphs.values import Graph, case_of, steps_of
from conformance.judge.text import tensor_text
from conformance.model.literal import format_operand, format_values
from conformance.names import GRAPH
from conformance.result.model import Call, Element, Evidence, GraphStep, Value
from conformance.spec.calls import plain_value
from conformance.workers.runtime.graph_source import value_names

_WINDOW = 16
_HAPPENINGS = {
    "refused": "is refused",
    "dtype": "gives another dtype",
    "shape": "gives another shape",
    "crash": "crashes",
    "hang": "hangs",
}


def stored_graph(graph: Graph) -> Call:
    case = case_of(graph)
    names = value_names([each.form for each in case.operands], sum(each.results for each in case.steps))
    results = iter(names[len(case.operands) :])
    steps = [
        GraphStep(
            op=each.op,
            operands=[names[at] for at in each.operands],
            attributes={name: plain_value(value) for name, value in each.attributes.items()},
            results=[next(results) for _ in range(each.results)],
        )
        for each in case.steps
    ]
    operands = {name: format_operand(each) for name, each in zip(names, case.operands, strict=False)}
    return Call(op=GRAPH, operands=operands, steps=steps, outputs=[names[at] for at in case.outputs])


def ops_of(graph: Graph) -> list[str]:
    return [each.op for each in steps_of(graph)]


def summary_of(fault: Fault) -> str:
    if fault.symptom == AVOIDS_OVERFLOW:
        return f"{', '.join(ops_of(fault.graph))}: the graph gives a number where, with optimisation off, it overflows"
    return f"{', '.join(ops_of(fault.graph))}: the graph {_happening(fault)}, though each step alone is right"


def _happening(fault: Fault) -> str:
    if fault.actual is None or fault.symptom != "value":
        return _HAPPENINGS.get(fault.symptom, "gives no tensor")
    element = next(each for each in _elements(fault) if each.wrong)
    return f"gives {element.actual.text} for {element.allowed[0].text}"


def actual_text(fault: Fault) -> str:
    return fault.text if fault.actual is None else tensor_text(fault.actual)


def evidence_of(fault: Fault) -> Evidence:
    call, allowed = stored_graph(fault.graph), fault.allowed
    name = f"{call.outputs[fault.graph.index(fault.output)]} = " * (len(fault.graph) > 1)
    right = tensor_text(allowed.value) + ("" if allowed.is_single else ", within its bounds")
    return Evidence(
        call=call,
        allowed=name
        + (f"a number, or {fault.text} as with optimisation off" if fault.symptom == AVOIDS_OVERFLOW else right),
        actual=actual_text(fault),
        elements=_elements(fault),
        wrong_elements=int(np.count_nonzero(fault.wrong)),
    )


def _elements(fault: Fault) -> list[Element]:
    if fault.actual is None or not fault.wrong.any():
        return []
    wrong, actual = fault.wrong.reshape(-1), fault.actual.reshape(-1)
    start = max(0, min(int(np.argmax(wrong)) - 4, len(wrong) - _WINDOW))
    return [
        Element(
            index=list(map(int, np.unravel_index(at, fault.actual.shape))),
            operands=[],
            allowed=[Value(text=str(fault.allowed.mapped(lambda values, at=at: values.reshape(-1)[at:])))],  # type: ignore[misc]
            actual=Value(text=format_values(actual[at : at + 1])[0]),
            wrong=bool(wrong[at]),
        )
        for at in range(start, min(start + _WINDOW, len(wrong)))
    ]
