"""A graph as values that know what they are made of, which is easier to grow and to edit than a case's numbers."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import numpy as np

from conformance.generate.domain import Domain
from conformance.generate.recipe import recipe_of
from conformance.model import exact
from conformance.model.case import Case, Operand, Step
from conformance.model.dtypes import DType
from conformance.model.layout import Shape

_serials = count()
Domains = Mapping[str, Domain]


@dataclass(frozen=True, eq=False)
class Made:
    """A step."""

    op: str
    arguments: tuple[Value, ...]
    attributes: Mapping[str, Any]
    serial: int  # an edit keeps the order of the steps, which an optimiser may go by
    results: list[Value] = field(default_factory=list, repr=False)


@dataclass(frozen=True, eq=False)
class Value:
    """An operand of the graph, or a result of a step."""

    shape: Shape
    dtype: DType
    operand: Operand | None = None
    made: Made | None = None

    @property
    def blank(self) -> Operand:
        """As a step sees it, in a case of no calls."""
        form = self.operand.form if self.operand else "tensor"
        return Operand(form, np.empty((0, *self.shape), self.dtype.numpy))


Graph = tuple[Value, ...]  # its outputs


def given(operand: Operand) -> Value:
    return Value(operand.shape, operand.dtype, operand)


def applied(
    domain: Domain, arguments: Sequence[Value], attributes: Mapping[str, Any], instead_of: Made | None = None
) -> list[Value]:
    """None, unless the backend claims the step and its dialect defines it, in the dtype of its tensors."""
    spec, reference = domain.spec, domain.reference
    blanks = [each.blank for each in arguments]
    tensors = [blanks[at] for at in spec.promoted if blanks[at].is_tensor]
    if len({each.dtype for each in tensors}) != 1 or tensors[0].dtype.name not in spec.dtypes:
        return []
    case = spec.call(blanks, domain.attributes(attributes, tensors[0].dtype, blanks[domain.leader].shape))
    if not domain.admits(case) or domain.is_open_whatever_the_values(recipe_of(case), tensors[0].dtype):
        return []
    made = Made(spec.op, tuple(arguments), case.attributes, instead_of.serial if instead_of else next(_serials))
    for one in case.each_output():
        plan = reference.plan(one)
        geometry, verdict, _, may_refuse = reference.outline(plan, one)
        is_defined = not (verdict or may_refuse) and plan.compute is tensors[0].dtype
        if not is_defined or geometry.shape is None or not math.prod(geometry.shape):
            return []
        made.results.append(Value(geometry.shape, plan.result, made=made))
    return made.results


def steps_of(graph: Iterable[Value]) -> list[Made]:
    found, waiting = set[Made](), list(graph)
    while waiting:
        if (made := waiting.pop().made) and made not in found:
            found.add(made)
            waiting += made.arguments
    return sorted(found, key=lambda each: each.serial)


def inputs_of(graph: Graph) -> list[Value]:
    return list(dict.fromkeys(each for step in steps_of(graph) for each in step.arguments if each.operand))


def case_of(graph: Graph) -> Case:
    inputs, steps = inputs_of(graph), steps_of(graph)
    numbers = {value: at for at, value in enumerate([*inputs, *(each for step in steps for each in step.results)])}
    return Case(
        tuple(each.operand for each in inputs if each.operand),
        tuple(Step(e.op, tuple(map(numbers.__getitem__, e.arguments)), e.attributes, len(e.results)) for e in steps),
        tuple(map(numbers.__getitem__, graph)),
    )


def graph_of(case: Case, domains: Domains) -> Graph | None:
    """None if the backend does not claim it."""
    values = list(map(given, case.operands))
    for step in case.steps:
        arguments = [values[at] for at in step.operands]
        if step.op not in domains or not (results := applied(domains[step.op], arguments, step.attributes)):
            return None
        values += results
    return tuple(values[at] for at in case.outputs)


def edited(graph: Graph, domains: Domains, changes: Mapping[Value, Value]) -> Graph | None:
    """With some values in place of others. None if a later step does not take them, or an output is no step's."""
    now = dict(changes)
    for step in steps_of(graph):
        for each in step.results:
            if each in changes:  # it may be replaced by something that has itself been made anew
                now[each] = now.get(changes[each], changes[each])
        if not now.keys().isdisjoint(step.arguments):
            results = applied(domains[step.op], [now.get(each, each) for each in step.arguments], step.attributes, step)
            if not results:
                return None
            now = dict(zip(step.results, results, strict=True)) | now
    outputs = tuple(dict.fromkeys(now.get(each, each) for each in graph))
    return outputs if all(each.made for each in outputs) else None


def with_data(graph: Graph, domains: Domains, change: Callable[[Operand], Operand]) -> Graph | None:
    return edited(graph, domains, {each: given(change(each.operand)) for each in inputs_of(graph) if each.operand})


def in_dtype(graph: Graph, domains: Domains, old: DType, new: DType) -> Graph | None:
    case = case_of(graph)
    operands = [
        replace(each, data=exact.convert(each.data, new)) if each.is_tensor and each.dtype is old else each
        for each in case.operands
    ]
    steps = [
        replace(each, attributes={name: new if value is old else value for name, value in each.attributes.items()})
        for each in case.steps
    ]
    return graph_of(Case(tuple(operands), tuple(steps), case.outputs), domains)
