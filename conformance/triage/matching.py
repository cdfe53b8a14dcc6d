"""The one test of whether a failure belongs to a cause: it has a trigger's conditions, and passes once they are out."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache

import numpy as np

from conformance.diagnose.cause import Cause, Trigger
from conformance.diagnose.conditions.models import INEXACT, Model, OtherOption
from conformance.diagnose.conditions.operands import MixedWith
from conformance.diagnose.conditions.shapes import AtPlaces
from conformance.diagnose.conditions.values import OfValues
from conformance.generate import edges
from conformance.generate.fill import cross
from conformance.generate.sources import plainest_case
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType, named
from conformance.names import USUAL
from conformance.reference.expectation import Reference
from conformance.shrink import edits
from conformance.shrink.value_classes import value_dtype

# Told a trigger, the failures that it accounts for, and whether the calls will be made again without its conditions.
Claim = Callable[[Trigger, Failure, bool], None]


def touches(dtypes: Collection[DType], reference: Reference, case: Case) -> bool:
    """Whether a call has a tensor of one of a cause's dtypes, or is computed in one."""
    plan = reference.plan(case)
    tensors = [each.dtype for position in reference.spec.promoted if (each := case.operands[position]).is_tensor]
    # A Python scalar that is of another kind than the tensors, or beyond their range, may stay what it is.
    scalars = [
        each.dtype
        for each in case.operands
        if each.form == "scalar"
        and (each.dtype.kind != tensors[0].kind if plan.verdict else not exact.fits(each.data, plan.compute).all())
    ]
    # Where the dialect does not say, mixed tensors are most likely computed in the narrowest dtype that holds them all.
    computed = _common_dtypes(frozenset(tensors)) if plan.verdict else [plan.compute]
    return any(dtype in dtypes for dtype in (*tensors, *scalars, *computed))


@cache
def _common_dtypes(dtypes: frozenset[DType]) -> list[DType]:
    holding = [wide for wide in map(named, USUAL) if all(np.can_cast(each.numpy, wide.numpy) for each in dtypes)]
    return sorted(holding, key=lambda each: each.size)[:1]


def triggered(trigger: Trigger, reference: Reference, case: Case, wrong: Array | None = None) -> Array:
    """Which calls have all of a trigger's conditions."""
    met = np.ones(case.count, bool)
    # The conditions of structure come last, and are the cheapest to rule out.
    for each in reversed(trigger.conditions):
        met &= each.holds(reference, case, wrong)
        if not met.any():
            break
    return met


def defused(trigger: Trigger, experiments: Experiments, case: Case, failure: Failure | None = None) -> Case | None:
    """The calls without the first condition that can be taken out. Taking out just one leaves other faults in view."""
    for each in trigger.conditions:
        edited = each.removed(experiments.reference, case, failure)
        if (
            edited is not None
            and experiments.domain.admits(edited)
            and not np.all(each.holds(experiments.reference, edited))
        ):
            return edited
    return None


def peel(
    cause: Cause, experiments: Experiments, failure: Failure, claim: Claim
) -> tuple[list[Failure], list[Case]] | None:
    """None if no call has a trigger of the cause. Otherwise: the failures that it leaves, and calls to make again."""
    if not touches(cause.dtypes, experiments.reference, failure.case):
        return None
    left: Failure | None = failure
    unpredicted: list[Failure] = []
    again: list[Case] = []
    is_touched = False
    for trigger in cause.triggers:
        if left is None or trigger.symptom != failure.symptom:
            continue
        met = triggered(trigger, experiments.reference, left.failing, left.wrong)
        if not met.any():
            continue
        met_failure = left.only(met)
        if models := trigger.of(Model):
            wrong = models[0].unexplained(met_failure)
            if np.array_equal(wrong, met_failure.wrong):  # type: ignore[arg-type]
                continue
            unpredicted += filter(None, [met_failure.with_wrong(wrong)])
            claim(trigger, replace(met_failure, wrong=met_failure.wrong & ~wrong), False)
        else:
            edited = defused(trigger, experiments, met_failure.failing, met_failure)
            again += filter(None, [edited])
            claim(trigger, met_failure, edited is not None)
        is_touched = True
        left = None if met.all() else left.only(~met)
    return ([*([left] if left else []), *unpredicted], again) if is_touched else None


def in_known_places(causes: Iterable[Cause], reference: Reference, failure: Failure) -> Array:
    """Which failing calls have a trigger that names places in a vector."""
    met = np.zeros(len(failure.calls), bool)
    for cause in (each for each in causes if touches(each.dtypes, reference, failure.case)):
        for trigger in cause.triggers:
            if trigger.symptom == failure.symptom and trigger.of(AtPlaces):
                met |= triggered(trigger, reference, failure.failing, failure.wrong)
    return met


def has_trigger(cause: Cause, reference: Reference, failure: Failure) -> bool:
    """Whether some failing call has all the conditions of one of the cause's triggers."""
    return touches(cause.dtypes, reference, failure.case) and any(
        each.symptom == failure.symptom and triggered(each, reference, failure.failing).any() for each in cause.triggers
    )


def predicts(trigger: Trigger, reference: Reference, failure: Failure) -> bool:
    """Whether a single call has the trigger's conditions, and any model of it accounts for every wrong element."""
    return (
        trigger.symptom == failure.symptom
        and bool(triggered(trigger, reference, failure.case, failure.wrong).all())
        and not any(model.unexplained(failure).any() for model in trigger.of(Model))
    )


def is_modelled(cause: Cause, reference: Reference, failure: Failure) -> bool:
    return touches(cause.dtypes, reference, failure.case) and any(
        each.of(Model) and predicts(each, reference, failure) for each in cause.triggers
    )


def is_gross(causes: Iterable[Cause], failure: Failure) -> bool:
    """Whether a call is far from right, where a fault of rounding is known that it might be taken for."""
    model = INEXACT
    return (
        failure.symptom == "value"
        and any(model in each.conditions for cause in causes for each in cause.triggers)
        and bool(model.unexplained(failure).any())
    )


def other_models(causes: Iterable[Cause], failure: Failure) -> list[Callable[[Failure], Array]]:
    """An inaccurate function, or another option of a rule, is wrong at plain values. Shrinking would slip into it."""
    if failure.symptom != "value" or failure.actual is None:
        return []
    sort = Model if failure.expectation.plan.is_approximate_function else OtherOption
    if sort is OtherOption and (failure.actual == failure.of_calls(failure.expectation.values))[failure.place]:
        return []  # only the sign of a zero is wrong, which an option need not predict everywhere to be the cause
    models = dict.fromkeys(each for cause in causes for trigger in cause.triggers for each in trigger.of(sort))
    return [each.unexplained for each in models if each.unexplained(failure)[0][failure.place[1:]]]


def dtypes_with_fault(
    experiments: Experiments, trigger: Trigger, minimal: Failure, known: Collection[DType] = ()
) -> set[DType]:
    """The dtypes in which the minimal case fails too, and for the same conditions. The `known` ones are not tried."""
    reference, case = experiments.reference, minimal.case
    cell = reference.cell(case)
    found = {cell}
    if trigger.of(MixedWith):
        return found
    for dtype in (each for each in experiments.domain.dtypes if each not in known):
        moved = edits.in_dtype(reference, case, dtype)
        if dtype is cell or not experiments.domain.admits(moved):
            continue
        trials = [moved]
        if trigger.of(OfValues, Model) and not experiments.budget.is_dear(trigger.symptom):
            trials.append(_with_core_edges(experiments, moved))
        met_failure = [each.calls(met) for each in trials if (met := triggered(trigger, reference, each)).any()]
        failure = experiments.first(met_failure, minimal)
        if failure is not None and _has_same_conditions(experiments, trigger, failure):
            found.add(dtype)
    return found


def _with_core_edges(experiments: Experiments, case: Case) -> Case:
    columns = []
    for position, given in enumerate(case.operands):
        values = edges.core_edges(value_dtype(experiments.reference, case, position))
        columns.append(exact.convert(values[:1] if given.form == "omitted" else values, given.dtype))
    tuples = cross(columns)
    step = -(-len(tuples[0]) * max(case.weight, 100) // 60_000) | 1
    return edits.filled(case, [column[::step, None] for column in tuples])


def _has_same_conditions(experiments: Experiments, trigger: Trigger, failure: Failure) -> bool:
    if models := trigger.of(Model):
        return not models[0].unexplained(failure).any()
    if experiments.budget.is_dear(trigger.symptom):
        return True
    if trigger.conditions and experiments.first(
        [plainest_case(experiments.domain, experiments.reference.cell(failure.case))], failure
    ):
        return False  # this dtype fails whatever the call
    if not experiments.budget.varies_shapes:
        return True
    return (
        experiments.first(
            (each.removed(experiments.reference, failure.case, failure) for each in trigger.conditions), failure
        )
        is None
    )
