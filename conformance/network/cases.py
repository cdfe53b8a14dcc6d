"""The calls of one step of a model: its own constants, and generated values for the rest."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.generate import edges
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.numerics import numeric_case, work_of
from conformance.generate.places import placed_cases
from conformance.generate.recipe import Recipe, Slot
from conformance.graphs import inputs
from conformance.model import exact
from conformance.model.case import Case
from conformance.network.steps import Step, Tensor

_SMALL, _BATCH_ELEMENTS = 100_000, 1 << 18
_UNCLAIMED = {
    "dtypes": "its dtype",
    "mixed_dtypes": "operands of several dtypes",
    "forms": "operands of its forms",
    "attributes": "its attributes",
    "broadcast": "broadcasting",
    "domain": "the values of its constants",
}


def slot_of(domain: Domain, position: int, tensor: Tensor) -> Slot:
    """As a converter would pass it: a constant as one, and an index in a dtype that the backend takes."""
    forms, dtype = domain.forms[position], tensor.dtype
    if tensor.form != "tensor":
        return Slot(form=tensor.form)
    if dtype not in domain.independent.get(position, [dtype]) and not dtype.is_float:
        dtype = domain.independent[position][0]
    if tensor.values and "constant" in forms and domain.budget.bakes_in(tensor.shape) and position != domain.leader:
        return Slot(tensor.shape, "constant", dtype=dtype)
    if not tensor.shape and "scalar" in forms and not forms & {"tensor", "rank0"}:
        return Slot(form="scalar", dtype=edges.carrier(dtype))
    return Slot(tensor.shape, dtype=dtype)


def recipe_for(domain: Domain, step: Step) -> Recipe:
    return Recipe(tuple(slot_of(domain, at, each) for at, each in enumerate(step.operands)), step.attributes)


def why_not(filler: Filler, step: Step) -> str:
    domain = filler.domain
    recipe, cell = recipe_for(domain, step), step.operands[domain.leader].dtype
    blank = filler.skeleton(recipe, cell)
    if part := domain.unclaimed_part(blank):
        return f"the backend does not claim `{step.op}` with {_UNCLAIMED.get(part, 'its shapes')}"
    plan = domain.reference.plan(blank)
    if plan.verdict or domain.is_open_whatever_the_values(recipe):
        return f"the backend's dialect does not define this call of `{step.op}`"
    return ""


def step_cases(filler: Filler, step: Step) -> Iterator[Case]:
    domain = filler.domain
    recipe, cell = recipe_for(domain, step), step.operands[domain.leader].dtype
    is_small = work_of(domain, recipe) < _SMALL
    cases = [next(placed_cases(filler, filler.random(recipe, cell, 7 if is_small else 3)))]
    cases.append(_moderate(filler, cases[0], 3 if is_small else 1))
    if domain.spec.accumulates:
        # Its sums are exact only if the weights are made for that too.
        yield from _in_parts(_with_constants(step, numeric_case(filler, recipe, cell, 2, 0), has_weights=False))
        cases += [numeric_case(filler, recipe, cell, 32, 0)] if is_small else []
    for case in cases:
        yield from _in_parts(_with_constants(step, case, has_weights=True))


def _moderate(filler: Filler, like: Case, count: int) -> Case:
    """Values such as a model meets, with all their bits in use."""
    case = like.calls(slice(count))
    for position in (at for at in filler.domain.spec.promoted if case.operands[at].is_tensor):
        given = case.operands[position]
        values = inputs.moderate(given.shape, given.dtype, filler.rng)[: case.count]
        case = case.with_operand(position, given.holding(values))
    return filler.domain.within_ranges(case)


def _with_constants(step: Step, case: Case, has_weights: bool) -> Case:
    for position, (tensor, given) in enumerate(zip(step.operands, case.operands, strict=True)):
        if tensor.values and tensor.form != "omitted" and (has_weights or given.size == 1):
            values = exact.convert(tensor.values(), given.dtype)
            case = case.with_operand(position, replace(given, data=np.broadcast_to(values, given.data.shape)))
        elif (first := step.operands.index(tensor)) < position and given.form == case.operands[first].form:
            case = case.with_operand(position, case.operands[first])
    return case


def _in_parts(case: Case) -> Iterator[Case]:
    """So that the memory in use is that of one large call."""
    count = max(_BATCH_ELEMENTS * case.count // max(case.weight, 1), 1)
    return (case.calls(slice(start, start + count)) for start in range(0, case.count, count))
