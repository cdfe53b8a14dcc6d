"""How a sum goes wrong: it loses some of its terms, or works in a coarser precision than its dialect says."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.diagnose.conditions.models import INEXACT, OtherOption
from conformance.diagnose.instead import Instead, Way
from conformance.diagnose.structure import WIDTHS
from conformance.generate.dimensions import plain_recipe
from conformance.generate.numerics import numeric_case
from conformance.generate.recipe import recipe_of
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import BY_NAME, FLOAT32, Array
from conformance.reference import working_precision
from conformance.reference.allowed import Allowed
from conformance.result.precision import in_words
from conformance.shrink import edits

_FAMILIES, _MORE_TERMS = 12, 256
_Loss = Callable[[Array], Array]  # from the places along a dimension, to those whose terms are lost


def lost_terms(experiments: Experiments, minimal: Failure) -> Instead | None:
    """A loss is named only if it gives every element of the results, at the minimal length and at a greater one."""
    geometry = minimal.expectation.geometry
    for name in experiments.spec.summed if minimal.expectation.has_values else ():
        if geometry.names.count(name) != 1 or not (size := geometry.sizes[name]):
            continue
        places = np.arange(2 * size | WIDTHS[-1] - 1) % size  # it leaves another remainder for each width
        longer = edits.along_extent(experiments.reference, minimal.case, geometry.names.index(name), places)
        trials = [_of_families(experiments, each) for each in (minimal.case, longer) if experiments.domain.admits(each)]
        failures = [each for each in experiments.failures(trials, "value") if each]
        for words, loss in _losses(name if name.isidentifier() else "n", size) if len(failures) > 1 else ():
            if all(_gives_the_results(each, name, loss) for each in failures):
                return Instead(Way.LOST_TERMS, words)
    return None


def _losses(name: str, size: int) -> Iterator[tuple[str, _Loss]]:
    for width in WIDTHS:
        yield f"the last {name} mod {width} terms are", partial(_left_over, width=width)
    yield f"the last term along {name} is", lambda at: at == len(at) - 1
    yield f"the first term along {name} is", lambda at: at == 0
    if size > 1:
        yield f"the terms after the first {size - 1} along {name} are", lambda at: at >= size - 1
        yield f"term {size - 1} along {name} is", lambda at: at == size - 1


def _left_over(at: Array, width: int) -> Array:
    return np.asarray(at >= len(at) - len(at) % width)


def _gives_the_results(failure: Failure, name: str, loss: _Loss) -> bool:
    expectation = failure.expectation
    assert failure.actual is not None and failure.wrong is not None
    frame = replace(expectation.frame, lost=(name, loss(np.arange(expectation.geometry.sizes[name]))))
    with np.errstate(all="ignore"):
        predicted = Allowed(expectation.plan, expectation.operands, frame).usual()
    predicted = predicted.mapped(lambda each: expectation.spread(each)[failure.calls])
    return bool(predicted.holds(failure.actual).all() and (failure.wrong & ~predicted.undecided()).any())


def coarser_precision(experiments: Experiments, minimal: Failure) -> tuple[Instead, OtherOption] | None:
    """The strictest option that allows the minimal case's result, and those of other values in its place."""
    plan, case = minimal.expectation.plan, minimal.case
    for option in working_precision.options_for(plan.compute)[1:] if plan.is_approximate else ():
        model = OtherOption("option", (working_precision.RULE, option))
        if model.unexplained(minimal).any():
            continue
        trial = _of_families(experiments, case)
        many = experiments.failures([trial], "value")[0]
        if many and model.unexplained(many).any():
            continue
        # A coarse bound allows other faults too. Those do not go away where the precision makes no difference.
        if plan.compute is FLOAT32:
            harmless = edits.each_operand(case, lambda _, each: each.holding(_in_few_bits(each.data)))
        else:
            harmless = edits.in_dtype(experiments.reference, case, FLOAT32)
        if experiments.first([harmless], minimal) is None:
            return Instead(Way.WORKS_IN, in_words(option, plan.compute.name)), model
    return None


def is_misrounded(experiments: Experiments, minimal: Failure) -> bool:
    """A result that is only rounded the wrong way is never more than one float off, however many terms it has."""
    if not minimal.expectation.plan.is_approximate or INEXACT.unexplained(minimal).any():
        return False
    geometry, case = minimal.expectation.geometry, minimal.case
    summed = [at for at, name in enumerate(geometry.names) if name in experiments.spec.summed]
    for extent in summed[:1]:
        size = (geometry.extents or ())[extent]
        case = edits.along_extent(experiments.reference, case, extent, np.arange(size + _MORE_TERMS) % max(size, 1))
    trials = [_of_families(experiments, case)] if experiments.domain.admits(case) else []
    return bool(trials and summed) and not any(
        (exact.ulps_between(each.actual, each.of_calls(each.expectation.values))[each.wrong] > 1).any()
        for each in (minimal, *experiments.failures(trials, "value"))
        if each and each.actual is not None
    )


def is_another_formula(experiments: Experiments, minimal: Failure) -> bool:
    """A kernel that is not its reference's function is far off in the plainest shapes, on some ordinary data."""
    domain = experiments.domain
    recipe = plain_recipe(domain) if domain.spec.program and domain.spec.accumulates else None
    if recipe is None or minimal.symptom != "value":
        return False
    cell = experiments.reference.cell(minimal.case)
    turns = range(0, 2 * len(domain.spec.promoted), 2)  # each operand leads each family once
    cases = [numeric_case(experiments.filler, recipe, cell, _FAMILIES, turn, finite_only=True) for turn in turns]
    trials = [Case(each.operands, each.steps, minimal.case.outputs) for each in cases]
    return any(each and INEXACT.unexplained(each).any() for each in experiments.failures(trials, "value"))


def _in_few_bits(values: Array) -> Array:
    is_single = values.dtype == FLOAT32.numpy
    return exact.convert(exact.convert(values, BY_NAME["bfloat16"]), FLOAT32) if is_single else values


def _of_families(experiments: Experiments, case: Case) -> Case:
    cell, recipe = experiments.reference.cell(case), recipe_of(case)
    trial = numeric_case(experiments.filler, recipe, cell, _FAMILIES, 0, finite_only=True)
    return experiments.affordable(Case(trial.operands, trial.steps, case.outputs))
