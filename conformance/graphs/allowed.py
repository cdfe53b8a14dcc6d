"""What a graph may give: bounds are passed through its steps."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.graphs.values import Domains, Graph, Made, Value, inputs_of, steps_of
from conformance.model.dtypes import FLOAT64, DType
from conformance.reference.bounds import ARITHMETIC
from conformance.reference.interval import Interval
from conformance.reference.plan import Plan, unmixed_plan
from conformance.reference.program_bounds import ProgramBounds
from conformance.spec.expression import Apply
from conformance.spec.op import Spec
from conformance.spec.program import Converted, Function, Given, Node, OpStep


def arithmetic_of(spec: Spec) -> str:
    """The operator that an op is on floats, if it is just one."""
    value = spec.let.get(spec.value, spec.value)
    if isinstance(value, Apply) and value.arguments[:1] == ("floating",):  # a choice by the kind of dtype
        value = value.arguments[1]
    if not isinstance(value, Apply) or spec.accuracy or not spec.signature.is_elementwise:
        return ""
    return value.function if value.function in ARITHMETIC and value.arguments == spec.names else ""


def is_contraction(spec: Spec) -> bool:
    return spec.accumulates and len(spec.promoted) == 2 and bool(spec.summed)


class GraphReference:
    def __init__(self, domains: Domains) -> None:
        self._domains = domains
        first = next(iter(domains.values()))
        # No step may work in a coarser dtype than its own, so the whole is taken for one of the widest.
        plan = unmixed_plan(first.spec.outputs[0], first.reference.dialect, FLOAT64, FLOAT64)
        self._plan: Plan = replace(plan, compute=FLOAT64, result=FLOAT64, answers=first.reference.dialect.answers(""))

    def allowed(self, graph: Graph, wanted: Sequence[Value] = ()) -> list[Interval]:
        """For each output, or each of some other values, with an axis for the call. Raises ExpressionError."""
        inputs = inputs_of(graph)
        nodes: dict[Value, Node] = {each: Given(each.shape, each.dtype, position=at) for at, each in enumerate(inputs)}
        for step in steps_of(graph):
            nodes |= {each: self._node(step, at, nodes) for at, each in enumerate(step.results)}
        operands = [each.operand.data for each in inputs if each.operand]
        with np.errstate(all="ignore"):
            found = ProgramBounds(self._plan, is_literal=True).intervals([nodes[e] for e in wanted or graph], operands)
        pairs, count = zip(found, wanted or graph, strict=True), len(operands[0])
        return [each.mapped(partial(np.broadcast_to, shape=(count, *value.shape))) for each, value in pairs]

    def _node(self, step: Made, result: int, nodes: dict[Value, Node]) -> Node:
        spec, value = self._domains[step.op].spec.outputs[result], step.results[result]
        cell: DType = next(step.arguments[at].dtype for at in spec.promoted if step.arguments[at].blank.is_tensor)
        inputs = tuple(
            Converted(each.shape, cell, (nodes[each],))
            if at in spec.promoted and each.dtype is not cell
            else nodes[each]
            for at, each in enumerate(step.arguments)
        )
        if spec.target and spec.value == spec.names[0]:
            return Converted(value.shape, value.dtype, inputs)
        if cell.is_float and (operator := arithmetic_of(spec)):
            return Function(value.shape, value.dtype, inputs, name=operator)
        return OpStep(value.shape, value.dtype, inputs, spec=spec, attributes=step.attributes, terms=0)
