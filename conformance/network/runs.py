"""A model's runs of neighbouring steps, which are what an optimiser fuses."""

import heapq
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.graphs import inputs
from conformance.graphs.allowed import is_contraction
from conformance.graphs.values import Domains, Graph, Value, applied, given, steps_of, with_data
from conformance.model import exact
from conformance.model.case import omitted
from conformance.network.cases import recipe_for, slot_of
from conformance.network.steps import Network, Node, Step, Tensor
from conformance.spec.catalog import Catalog

# Through a further product, few elements would stay decided.
_MOST_STEPS, _MOST_PRODUCTS = 12, 2
_SMALL = 50_000


@dataclass(frozen=True)
class Run:
    """It stands for all runs of its signature."""

    steps: tuple[Step, ...]
    nodes: dict[tuple[Node, str], None]  # theirs, each with a step's op


def runs_of(network: Network, catalog: Catalog) -> list[Run]:
    """What leads up to each step, unless a later step's run has all that."""
    steps = [each for each in network.steps if not each.is_shortened]
    makers = {result: at for at, step in enumerate(steps) for result in step.results}
    is_product = [is_contraction(catalog.spec(each.op)) for each in steps]
    holding, runs = dict[int, list[set[int]]](), dict[object, Run]()
    for last in reversed(range(len(steps))):
        taken, waiting = set[int](), [-last]
        while waiting and len(taken) < _MOST_STEPS:
            at = -heapq.heappop(waiting)
            if at not in taken and sum(is_product[each] for each in (*taken, at)) <= _MOST_PRODUCTS:
                taken.add(at)
                for operand in (each for each in steps[at].operands if each in makers):
                    heapq.heappush(waiting, -makers[operand])
        if len(taken) > 1 and not any(taken <= each for each in holding.get(last, ())):
            for at in taken:
                holding.setdefault(at, []).append(taken)
            own = tuple(steps[at] for at in sorted(taken))
            run = runs.setdefault(_signature(own), Run(own, {}))
            run.nodes.update(dict.fromkeys((each.node, each.op) for each in own))
    return list(runs.values())[::-1]


def _signature(steps: tuple[Step, ...]) -> object:
    numbers: dict[Tensor, int] = {}
    wiring = [numbers.setdefault(each, len(numbers)) for step in steps for each in (*step.operands, *step.results)]
    return *wiring, *(each.signature for each in steps)


def graphs_of(run: Run, domains: Domains, seed: int) -> Iterator[Graph]:
    """Of the steps that the backend claims. A large graph comes once for each of a few calls."""
    chance, values, made = random.Random(seed), dict[Tensor, Value](), list[Value]()
    for step in (each for each in run.steps if each.op in domains):
        for at, tensor in enumerate(step.operands):
            if tensor not in values:
                values[tensor] = _input(domains[step.op], step, at, chance)
        results = applied(domains[step.op], [values[each] for each in step.operands], step.attributes)
        values |= dict(zip(step.results, results, strict=False))
        made += results
    taken = {each for step in steps_of(made) for each in step.arguments}
    graph = tuple(each for each in made if each not in taken and len(steps_of([each])) > 1)
    if graph and max(math.prod(each.shape) for each in values.values()) < _SMALL:
        yield graph
    elif graph:
        for calls in (slice(1), slice(-1, None)):
            yield from filter(None, [with_data(graph, domains, lambda e, calls=calls: replace(e, data=e.data[calls]))])  # type: ignore[misc]


def _input(domain: Domain, step: Step, position: int, chance: random.Random) -> Value:
    tensor, slot = step.operands[position], slot_of(domain, position, step.operands[position])
    if tensor.form == "omitted":
        return given(omitted(inputs.CALLS))
    if tensor.values:
        return inputs.fixed(exact.convert(tensor.values(), slot.dtype or tensor.dtype), slot.form)
    if position in domain.ranged:
        filler = Filler(domain, [5, chance.getrandbits(32)])
        case = filler.random(recipe_for(domain, step), step.operands[domain.leader].dtype, inputs.CALLS, plain=True)
        return given(replace(case.operands[position], data=np.array(case.operands[position].data)))
    return inputs.tensor(tensor.shape, slot.dtype or tensor.dtype, chance)
