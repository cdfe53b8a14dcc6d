"""Whether a backend just keeps to another convention than its dialect's, in every call."""

from collections.abc import Iterator

import numpy as np

from conformance.diagnose.conditions.models import OtherOption
from conformance.generate.attributes import with_defined_attributes
from conformance.generate.dimensions import shaped
from conformance.generate.recipe import uniform
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case
from conformance.reference.expectation import Expectation

_SHAPES = [(5,), (2, 3), (67,)] * 8
_CALLS = 4
_LEAST_SUPPORT = 3


def other_convention(experiments: Experiments, minimal: Failure) -> OtherOption | None:
    """Sizes and attributes then only say where the two part, and are no conditions of a fault."""
    if minimal.symptom != "value" or not experiments.budget.varies_shapes:
        return None
    cell = experiments.reference.cell(minimal.case)
    models = [each for each in other_ways(minimal) if (cell, each) not in experiments.refuted]
    if not (models := [each for each in models if not each.unexplained(minimal).any()]):
        return None
    cases = list(_varied(experiments, minimal))
    failures = experiments.failures(cases, "value")
    is_supported = sum(each is not None for each in failures) >= _LEAST_SUPPORT
    made = [(experiments.reference.expect(case), failure) for case, failure in zip(cases, failures, strict=True)]
    for model in models:
        if is_supported and all(_agrees(model, *pair) for pair in made):
            return model
        experiments.refuted.add((cell, model))
    return None


def other_ways(failure: Failure) -> list[OtherOption]:
    """Those that the dialect does not allow, of the conventions that apply to a call."""
    plan = failure.expectation.plan
    allowed, met = dict(plan.ways), failure.expectation.rules() if plan.ways else {}
    conventions = [each for each in plan.spec.conventions if each.rule in met]
    return [
        OtherOption("option", (each.rule, way))
        for each in conventions
        for way in each.ways
        if way not in allowed[each.name]
    ]


def _varied(experiments: Experiments, minimal: Failure) -> Iterator[Case]:
    domain, cell = experiments.domain, experiments.reference.cell(minimal.case)
    for turn, shape in enumerate(_SHAPES):
        if recipe := shaped(domain, uniform(domain.arity, shape), turn):
            case = experiments.filler.random(with_defined_attributes(domain, recipe, turn), cell, _CALLS)
            yield Case(case.operands, case.steps, minimal.case.outputs)


def _agrees(model: OtherOption, expectation: Expectation, failure: Failure | None) -> bool:
    """It accounts for each wrong element, and foretells no wrong call that was right."""
    if (predicted := model.predict(expectation)) is None:
        return failure is None
    foretold = predicted.mistakes(expectation, surely=True).any(axis=tuple(range(1, 1 + len(expectation.shape))))
    if failure is None:
        return not foretold.any()
    return not (model.unexplained(failure).any() or np.delete(foretold, failure.calls).any())
