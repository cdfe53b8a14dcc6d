"""What a backend does in place of the right thing. A model is named only if it fits many further calls."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conformance.diagnose.conditions import RELATIONS, Condition, condition
from conformance.diagnose.models import fits, unexplained
from conformance.diagnose.presence import is_present
from conformance.generate import edges
from conformance.generate.fill import pairwise
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import BY_NAME, Array, bits_of
from conformance.model.layout import CONTIGUOUS, placement
from conformance.model.literal import format_values
from conformance.reference.expectation import RETURN
from conformance.shrink import edits, value_classes
from conformance.shrink.value_classes import value_dtype
from conformance.shrink.values import kept_apart
from conformance.workers.protocol import FILLER

COMPUTED_IN = "the result equals computing in "
COMPARED_IN = "the result equals comparing in "
STORED_IN = "the result equals storing the operands in "
SCALARS_IN = "the result equals storing the scalar in "
READ_AS = " data is read as "
EQUALS_OPERAND = "the wrong elements equal "
CLOSE = "the result is close, but not correctly rounded"
ANOTHER_OPERAND = "the result is another operand's value"

_MOST_CALLS = 1500
_EXOTIC = ("subnormal", "infinity", "nan")


@dataclass(frozen=True)
class Explanation:
    phrase: str = ""
    model: Condition | None = None  # for one that predicts the results of any call


def explain(experiments: Experiments, failure: Failure, value_conditions: list[Condition]) -> Explanation:
    """`failure` is a reduced call with wrong values."""
    edge_failure = found = experiments.failures([_edge_trial(experiments, failure.case)], "value")[0]
    if found is not None and (modelled := _by_flushing(found, failure) or _by_conversion(found, failure)):
        return modelled
    if not value_conditions:
        found = experiments.failures([experiments.affordable(experiments.twin(failure.case, 24))], "value")[0]
    elif found is not None:
        met = np.ones(len(found.calls), bool)
        for each in value_conditions:
            met &= is_present(each, experiments.reference, found.failing)
        found = found.only(met) if met.any() else None
    phrase = next(_simple_models(experiments, found), "") if found else ""
    # A need of such values says more than any model would.
    if edge_failure is not None and not {each.family for each in value_conditions} & {*_EXOTIC, "zero", *RELATIONS}:
        by_rule = _by_rule(edge_failure, failure, phrase)
        return by_rule or (None if phrase else _by_rounding(experiments, failure)) or Explanation(phrase)
    return Explanation(phrase)


def _by_flushing(found: Failure, minimal: Failure) -> Explanation | None:
    model = condition("option", "subnormals", "may-flush")
    return Explanation("the result equals flushing them to zero", model) if fits(model, found, minimal) else None


def _by_conversion(found: Failure, minimal: Failure) -> Explanation | None:
    assert found.wrong is not None and found.actual is not None
    is_varied = len(np.unique(bits_of(found.actual[found.wrong]))) > 1 or found.expectation.dtype.kind == "bool"
    if not is_varied or len(found.calls) < 3:
        return None
    own = found.expectation.plan.compute
    # The likeliest first, since several may fit: the same width, then the next narrower.
    others = sorted(set(BY_NAME.values()) - {own, BY_NAME["bool"]}, key=lambda d: (d.size > own.size, -d.size, d.name))
    same_width = [each for each in others if each.size == own.size and each.is_float != own.is_float]
    has_scalars = any(each.form == "scalar" for each in found.case.operands)
    candidates = [
        *((condition("computed-in", other), f"{COMPUTED_IN}{other}") for other in others),
        *((condition("bits-as", other), f"{own}{READ_AS}{other} bits") for other in same_width),
        *((condition("scalars-in", other), f"{SCALARS_IN}{other}") for other in others if has_scalars),
        *((condition("stored-in", other), f"{STORED_IN}{other}") for other in others),
        *(
            (condition("compared-in", other, ties), f"{COMPARED_IN}{other}")
            for other in others
            for ties in ("kept", "flipped")
        ),
    ]
    return next((Explanation(text, model) for model, text in candidates if fits(model, found, minimal)), None)


def _by_rule(found: Failure, minimal: Failure, phrase: str) -> Explanation | None:
    """A fault that is confined to one of the spec's special cases, and perhaps takes another of its options."""
    expectation, name = found.expectation, minimal.rule
    options = [option for each in expectation.plan.spec.special if each.rule == name for option in each.options]
    for option in dict.fromkeys(options):
        if fits(model := condition("option", name, option), found, minimal):
            return Explanation(f"the result is that of the option `{option}`", model)
    assert found.wrong is not None
    governed = expectation.governed_by(name).reshape(expectation.count, -1).any(axis=1)
    is_telling = not governed.all() and 4 * len(found.calls) > np.count_nonzero(governed)
    model = condition("within", name)
    return Explanation(phrase, model) if is_telling and not unexplained(model, found).any() else None


def _by_rounding(experiments: Experiments, minimal: Failure) -> Explanation | None:
    """Edge values mostly have exact results, so this is tried on random ones."""
    model, case, rng = condition("inexact"), minimal.case, np.random.default_rng(0)
    if unexplained(model, minimal).any():
        return None
    columns = [np.exp2(rng.uniform(-4, 6, (_most_calls(experiments, case), 1))) for _ in case.operands]
    trial = _defined(experiments, edits.filled(case, columns), case)
    found = experiments.failures([trial], "value")[0]
    if found is None or len(found.calls) < 2:
        return None
    assert found.wrong is not None
    near = found.wrong & ~unexplained(model, found)
    if 2 * np.count_nonzero(near) < np.count_nonzero(found.wrong):
        return None
    return Explanation(CLOSE, model)


def _edge_trial(experiments: Experiments, case: Case) -> Case:
    """The call's structure with many values, but no exotic ones beyond its own, which might meet another fault."""
    ranks = [
        value_classes.ranks(each.data, value_dtype(experiments.reference, case, at))
        for at, each in enumerate(case.operands)
    ]
    own = {
        value_classes.CLASSES[rank].family for each in ranks for rank in np.unique(each[each > value_classes.ORDINARY])
    }
    barred = [
        rank for rank, each in enumerate(value_classes.CLASSES) if each.family in _EXOTIC and each.family not in own
    ]
    every: list[Array] = []
    cores: list[Array] = []
    for position, given in enumerate(case.operands):
        dtype = value_dtype(experiments.reference, case, position)
        for columns, values in ((every, experiments.domain.edges(dtype)), (cores, edges.core_edges(dtype))):
            values = edges.as_scalars(values[~np.isin(value_classes.ranks(values, dtype), barred)], given.dtype)
            columns.append(values[:1] if given.form == "omitted" else values)
    # A reduction compares the elements of its one operand.
    every, cores = (every * 2, cores * 2) if experiments.spec.reduces else (every, cores)
    tuples = pairwise(every, cores) if len(every) > 1 else every
    chosen = np.random.default_rng(0).permutation(len(tuples[0]))[: _most_calls(experiments, case)]
    columns = [column[chosen, None] for column in tuples]
    if len(every) == 2 and every[0].dtype == every[1].dtype and len(chosen) > 2 * len(every[0]):
        # Neighbours are what another dtype cannot tell apart.
        ordered = every[0][np.argsort(exact.widened(every[0]))][:, None]
        sides = ordered[:-1], ordered[1:]
        columns = [np.concatenate([columns[at], sides[at], sides[1 - at]]) for at in (0, 1)]
    return _defined(
        experiments, edits.filled(case, [np.hstack(columns)] if experiments.spec.reduces else columns), case
    )


def _most_calls(experiments: Experiments, case: Case) -> int:
    is_slow = experiments.domain.cost.slow_calls or experiments.domain.cost.compiles
    return max(4, min(_MOST_CALLS // (5 if is_slow else 1), (1 << 19) // max(case.weight, 1)))


def _defined(experiments: Experiments, trial: Case, case: Case) -> Case:
    """Those calls of a trial that must return a result; or else the case that it was made from."""
    trial = kept_apart(trial, case) or case
    defined = np.flatnonzero(experiments.reference.expect(trial).duties() == RETURN)
    return experiments.affordable(trial.calls(defined)) if len(defined) else case


def _simple_models(experiments: Experiments, many: Failure) -> Iterator[str]:
    """Models of the wrong elements alone."""
    assert many.wrong is not None and many.actual is not None
    expectation, plan = many.expectation, many.expectation.plan

    def predicts(values: Array) -> bool:
        assert many.wrong is not None and many.actual is not None
        return bool(exact.same_value(exact.convert(values, plan.result)[many.calls], many.actual)[many.wrong].all())

    if (straight := _read_straight(many.case)) is not None and predicts(experiments.reference.expect(straight).values):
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
