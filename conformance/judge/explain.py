"""What a backend does in place of the right thing. A model is named only if it predicts every result it is tried on."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conformance.execute.protocol import FILLER
from conformance.generate import edges
from conformance.generate.fill import cross, pairwise
from conformance.judge import classes, edits
from conformance.judge.compare import Failure
from conformance.judge.lab import Lab
from conformance.judge.needs import Need, is_present, need, value_dtype
from conformance.judge.reduce_values import kept_apart
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import BY_NAME, Array, DType, bits_of
from conformance.model.layout import CONTIGUOUS, placement
from conformance.model.literal import format_values
from conformance.reference.allowed import Allowed
from conformance.reference.expectation import RETURN, Expectation
from conformance.reference.plan import make_plan
from conformance.reference.primitives import ExpressionError
from conformance.reference.promotion import OperandType

COMPUTED_IN = "the result equals computing in "
EQUALS_OPERAND = "the wrong elements equal "
ANOTHER_OPERAND = "the result is another operand's value"

_MOST_CALLS = 1500
_EXOTIC = ("subnormal", "infinity", "nan")


@dataclass(frozen=True)
class Explanation:
    phrase: str = ""
    model: Need | None = None  # for one that predicts the results of any call


def explain(lab: Lab, failure: Failure, value_needs: list[Need]) -> Explanation:
    """`failure` is a reduced call with wrong values."""
    trial = _edge_trial(lab, failure.case, value_needs)
    found = lab.failures([trial], "value")[0]
    if found is not None and (model := _conversion_model(found, failure)):
        dtype, own = model.arguments[0], lab.reference.cell(trial).name
        phrase = COMPUTED_IN + dtype if model.kind == "computed-in" else f"{own} data is read as {dtype} bits"
        return Explanation(phrase, model)
    if not value_needs:
        found = lab.failures([lab.affordable(lab.twin(failure.case, 24))], "value")[0]
    elif found is not None:
        met = np.ones(len(found.calls), bool)
        for each in value_needs:
            met &= is_present(each, lab.reference, found.failing)
        found = found.only(met) if met.any() else None
    return Explanation(next(_simple_models(lab, found), "") if found else "")


def unexplained(model: Need, failure: Failure) -> Array:
    """The wrong elements that a model does not predict."""
    assert failure.wrong is not None and failure.actual is not None
    predicted = _predict(model, failure.expectation)
    if predicted is None:
        return failure.wrong
    values, is_silent = (each[failure.calls] for each in predicted)
    return np.asarray(failure.wrong & ~(is_silent | _agree(values, failure.actual)))


def _edge_trial(lab: Lab, case: Case, value_needs: list[Need]) -> Case:
    """The call's structure with many values, but no exotic ones beyond its own, which might meet another fault."""
    own = {classes.BY_NAME[each.kind].family for each in value_needs if each.kind in classes.BY_NAME}
    barred = [rank for rank, each in enumerate(classes.CLASSES) if each.family in _EXOTIC and each.family not in own]
    every, cores = [], []
    for position, given in enumerate(case.operands):
        dtype = value_dtype(lab.reference, case, position)
        for columns, values in ((every, lab.domain.edges(dtype)), (cores, edges.core_edges(dtype))):
            values = edges.as_scalars(values[~np.isin(classes.ranks(values, dtype), barred)], given.dtype)
            columns.append(values[:1] if given.form == "omitted" else values)
    tuples = pairwise(every, cores) if len(every) > 1 else cross(every)
    most = min(
        _MOST_CALLS // (5 if lab.domain.cost.slow_calls or lab.domain.cost.compiles else 1),
        (1 << 19) // max(case.weight, 1),
    )
    chosen = np.random.default_rng(0).permutation(len(tuples[0]))[: max(most, 4)]
    trial = edits.filled(case, [column[chosen, None] for column in tuples])
    trial = kept_apart(trial, case) or case
    defined = np.flatnonzero(lab.reference.expect(trial).duties() == RETURN)
    return lab.affordable(trial.calls(defined)) if len(defined) else case


def _conversion_model(found: Failure, minimal: Failure) -> Need | None:
    expectation = found.expectation
    assert found.wrong is not None and found.actual is not None
    if (len(np.unique(bits_of(found.actual[found.wrong]))) < 2 and expectation.dtype.kind != "bool") or len(
        found.calls
    ) < 3:
        return None
    own = expectation.plan.compute
    # The likeliest first, since several may fit: the same width, then the next narrower.
    others = sorted(set(BY_NAME.values()) - {own, BY_NAME["bool"]}, key=lambda d: (d.size > own.size, -d.size, d.name))
    models = [need("computed-in", each.name) for each in others]
    models += [need("bits-as", each.name) for each in others if each.size == own.size and each.is_float != own.is_float]
    for model in models:
        if unexplained(model, minimal).any() or unexplained(model, found).any():
            continue
        values, is_silent = _predict(model, expectation) or (found.actual, np.array(True))
        # It must also be right where the backend was right, and speak for a good part of what went wrong.
        mistaken = expectation.wrong(np.ascontiguousarray(values))
        if mistaken is not None:
            mistaken &= ~is_silent
            is_telling = 4 * np.count_nonzero(mistaken[found.calls] & found.wrong) > np.count_nonzero(found.wrong)
            mistaken[found.calls] = False
            if is_telling and not mistaken.any():
                return model
    return None


def _predict(model: Need, expectation: Expectation) -> tuple[Array, Array] | None:
    """The results if the operands went through another dtype, and where that has no one answer."""
    plan, through = expectation.plan, BY_NAME.get(model.arguments[0])
    if through is None or not expectation.has_values or (model.kind == "bits-as" and through.size != plan.compute.size):
        return None
    is_silent = np.zeros((), bool)
    operands: list[Array | None] = []
    for position, given in enumerate(expectation.operands):
        if given is not None and position in plan.spec.promoted:
            if model.kind == "bits-as" and plan.types[position].form != "scalar":
                given = exact.convert(given, plan.compute).view(through.numpy)
                is_silent = is_silent | exact.is_nan(given)
            else:
                is_silent = is_silent | _has_no_answer(given, through)
                given = exact.convert(given, through)
        operands.append(given)
    types = [
        OperandType(
            each.form if each.form == "omitted" else "tensor",
            through if at in plan.spec.promoted else each.dtype,
            False,
        )
        for at, each in enumerate(plan.types)
    ]
    other = make_plan(plan.spec, plan.answers, types, plan.result if plan.spec.attribute_of_type("dtype") else None)
    if other.verdict:
        return None
    try:
        with np.errstate(all="ignore"):
            allowed = Allowed(other, operands)
            values, is_silent = allowed.usual(), is_silent | allowed.undefined()
    except ExpressionError:
        return None
    if model.kind == "bits-as" and values.dtype == through.numpy and plan.result is plan.compute:
        values = values.view(plan.result.numpy)
    is_silent = is_silent | _has_no_answer(values, plan.result)
    return expectation.spread(exact.convert(values, plan.result)), expectation.spread(is_silent)


def _has_no_answer(values: Array, to: DType) -> Array:
    """C leaves the conversion of a float that an integer dtype cannot hold undefined."""
    return ~exact.fits(values, to) if exact.is_float(values) else np.zeros((), bool)


def _agree(predicted: Array, actual: Array) -> Array:
    both_zero = (exact.widened(predicted) == 0) & (exact.widened(actual) == 0)
    return np.asarray(exact.same_value(predicted, actual) | both_zero)


def _simple_models(lab: Lab, many: Failure) -> Iterator[str]:
    """Models of the wrong elements alone."""
    assert many.wrong is not None and many.actual is not None
    expectation, plan = many.expectation, many.expectation.plan

    def predicts(values: Array) -> bool:
        assert many.wrong is not None and many.actual is not None
        return bool(exact.same_value(exact.convert(values, plan.result)[many.calls], many.actual)[many.wrong].all())

    if (straight := _read_straight(many.case)) is not None and predicts(lab.reference.expect(straight).values):
        yield "the result equals reading the buffer as if it were contiguous"
    wrong_values = many.actual[many.wrong]
    is_constant = bool(exact.same_value(wrong_values, wrong_values[:1]).all())
    if is_constant and len(many.calls) > 2:
        yield f"the wrong elements are {format_values(wrong_values[:1])[0]}" + (
            f" in {plan.result}" if wrong_values[0] != 0 and wrong_values[0] == wrong_values[0] else ""
        )
    for name, given in zip(plan.spec.names, expectation.operands, strict=True):
        if given is not None and not plan.spec.reduces and len(many.calls) > 2 and predicts(expectation.spread(given)):
            yield EQUALS_OPERAND + name
    if not plan.spec.reduces and len(many.calls) > 2:
        present = [
            exact.convert(expectation.spread(each), plan.result)[many.calls]
            for each in expectation.operands
            if each is not None
        ]
        if (
            len(present) > 1
            and np.any([exact.same_value(each, many.actual) for each in present], axis=0)[many.wrong].all()
        ):
            yield ANOTHER_OPERAND


def _read_straight(case: Case) -> Case | None:
    """The operands that a kernel sees if it ignores strides."""
    if all(each.layout is CONTIGUOUS for each in case.operands):
        return None
    operands = []
    for given in case.operands:
        if given.layout is not CONTIGUOUS:
            strides, first, length = placement(given.layout, given.shape)
            size = given.data.itemsize
            buffer = np.full((case.count, (length + given.size) * size), FILLER, np.uint8).view(given.data.dtype)
            steps = (buffer.strides[0], *(stride * size for stride in strides))
            np.lib.stride_tricks.as_strided(buffer[:, first:], given.data.shape, steps)[...] = given.data
            given = given.holding(buffer[:, first : first + given.size].reshape(given.data.shape), CONTIGUOUS)
        operands.append(given)
    return case.with_operands(operands)
