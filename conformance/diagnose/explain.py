"""What a backend does in place of the right thing. A model is named only if it fits many further calls."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conformance.diagnose.conditions import Condition
from conformance.diagnose.conditions.models import (
    FLUSHING,
    INEXACT,
    BitsAs,
    ComparedIn,
    Conversion,
    Model,
    OtherOption,
    Predictive,
    WithinRule,
)
from conformance.diagnose.conditions.values import Relation
from conformance.diagnose.conventions import other_ways
from conformance.diagnose.instead import Instead, Way
from conformance.generate import edges
from conformance.generate.fill import pairwise
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import BOOL, BY_NAME, Array, bits_of
from conformance.model.layout import CONTIGUOUS, placement
from conformance.model.literal import format_values
from conformance.model.strided import laid_out, new_buffer
from conformance.names import GROUPS
from conformance.reference.bounds import ARITHMETIC
from conformance.reference.expectation import ANYTHING, RETURN, Expectation
from conformance.shrink import edits, value_classes
from conformance.shrink.value_classes import value_dtype
from conformance.shrink.values import kept_apart, plain_fills
from conformance.spec.attribute import entries_of
from conformance.spec.expression import Apply, Expression
from conformance.spec.op import Spec

_EXOTIC = ("subnormal", "infinity", "nan")


@dataclass(frozen=True)
class Explanation:
    instead: Instead | None = None
    model: Model | None = None  # for one that predicts the results of any call


def explain(experiments: Experiments, failure: Failure, value_conditions: list[Condition]) -> Explanation:
    """`failure` is a shrunk call with wrong values."""
    edge_failure = found = experiments.failures([_edge_trial(experiments, failure.case)], "value")[0]
    if found is not None and (modelled := by_flushing(found, failure) or by_conversion(experiments, found, failure)):
        return modelled
    if not value_conditions:
        found = _on_ordinary_values(experiments, failure.case)
    elif found is not None:
        met = np.ones(len(found.calls), bool)
        for each in value_conditions:
            met &= each.holds(experiments.reference, found.failing)
        found = found.only(met) if met.any() else None
    instead = next(_simple_models(experiments, found), None) if found else None
    # A condition on such values says more than any model would.
    if edge_failure is not None and not {each.family for each in value_conditions} & {
        *_EXOTIC,
        "zero",
        *Relation.KINDS,
    }:
        by_rule = _by_rule(edge_failure, failure, instead)
        return by_rule or (None if instead else _by_rounding(experiments, failure)) or Explanation(instead)
    return Explanation(instead)


def _on_ordinary_values(experiments: Experiments, case: Case) -> Failure | None:
    """With smaller ones, if those overflow."""
    trials = itertools.chain([experiments.twin(case, 24)], plain_fills(experiments, case))
    defined = (each for each in trials if (experiments.reference.expect(each).duties() != ANYTHING).sum() > 2)
    return experiments.failures([experiments.affordable(next(defined, case))], "value")[0]


def by_flushing(found: Failure, minimal: Failure) -> Explanation | None:
    return Explanation(Instead(Way.FLUSHED), FLUSHING) if FLUSHING.fits(found, minimal) else None


def by_conversion(experiments: Experiments, found: Failure, minimal: Failure) -> Explanation | None:
    assert found.wrong is not None and found.actual is not None
    is_varied = len(np.unique(bits_of(found.actual[found.wrong]))) > 1 or found.expectation.dtype.kind == "bool"
    # Operands that share their values cannot tell one conversion from another.
    if not is_varied or len(found.calls) < 3 or any(each.buffer for each in minimal.case.operands):
        return None
    own = found.expectation.plan.compute
    # The likeliest first, since several may fit: the same width, then the next narrower.
    others = sorted(
        {BY_NAME[name] for name in GROUPS["real"]} - {own}, key=lambda d: (d.size > own.size, -d.size, d.name)
    )
    same_width = [each for each in others if each.size == own.size and each.is_float != own.is_float]
    has_scalars = any(each.form == "scalar" for each in found.case.operands)
    candidates: list[tuple[Predictive, Instead]] = [
        *((Conversion("computed-in", (each.name,)), Instead(Way.COMPUTED_IN, each.name)) for each in others),
        *((BitsAs("bits-as", (each.name,)), Instead(Way.READ_AS, f"{each} bits", own.name)) for each in same_width),
        *(
            (Conversion("scalars-in", (each.name,)), Instead(Way.SCALARS_IN, each.name))
            for each in others
            if has_scalars
        ),
        *((Conversion("stored-in", (each.name,)), Instead(Way.STORED_IN, each.name)) for each in others),
        *(
            (ComparedIn("compared-in", (each.name, ties)), Instead(Way.COMPARED_IN, each.name))
            for each in others
            for ties in ("kept", "flipped")
        ),
    ]
    further = None
    for model, instead in (each for each in candidates if each[0].fits(found, minimal)):
        further = further or _on_spread_values(experiments, minimal.case)
        if not model.is_refuted(*further):
            return Explanation(instead, model)
    return None


def _on_spread_values(experiments: Experiments, case: Case) -> tuple[Expectation, Failure | None]:
    """Edges are few and far apart, so that a model may fit them by chance."""
    rng, count = np.random.default_rng(0), _most_calls(experiments, case)
    dtypes = [value_dtype(experiments.reference, case, at) for at in range(len(case.operands))]
    columns = [edges.spread(dtype, count, rng) for dtype in dtypes]
    for column in (each for each, dtype in zip(columns[1:], dtypes[1:], strict=True) if dtype is dtypes[0] is not BOOL):
        column[::2] = edges.nearby(columns[0][::2], rng)
    columns = [np.where(exact.is_nan(each) | exact.is_subnormal(each), each.dtype.type(1), each) for each in columns]
    trial = _defined(experiments, edits.filled(case, [each[:, None] for each in columns]), case)
    return experiments.reference.expect(trial), experiments.failures([trial], "value")[0]


def _by_rule(found: Failure, minimal: Failure, instead: Instead | None) -> Explanation | None:
    """A fault that is confined to one of the spec's special cases, and perhaps takes another of its options."""
    expectation, name = found.expectation, minimal.rule
    options = [option for each in expectation.plan.spec.special if each.rule == name for option in each.options]
    for other in (*(OtherOption("option", (name, each)) for each in dict.fromkeys(options)), *other_ways(minimal)):
        if other.fits(found, minimal):
            return Explanation(Instead(Way.OPTION, other.arguments[1]), other)
    assert found.wrong is not None
    governed = expectation.governed_by(name).reshape(expectation.count, -1).any(axis=1)
    is_telling = not governed.all() and 4 * len(found.calls) > np.count_nonzero(governed)
    model = WithinRule("within", (name,))
    return Explanation(instead, model) if is_telling and not model.unexplained(found).any() else None


def _by_rounding(experiments: Experiments, minimal: Failure) -> Explanation | None:
    """Edge values mostly have exact results, so this is tried on random ones."""
    model, case, rng = INEXACT, minimal.case, np.random.default_rng(0)
    if model.unexplained(minimal).any():
        return None
    columns = [np.exp2(rng.uniform(-4, 6, (_most_calls(experiments, case), 1))) for _ in case.operands]
    trial = _defined(experiments, edits.filled(case, columns), case)
    found = experiments.failures([trial], "value")[0]
    if found is None or len(found.calls) < 2:
        return None
    assert found.wrong is not None
    near = found.wrong & ~model.unexplained(found)
    if 2 * np.count_nonzero(near) < np.count_nonzero(found.wrong):
        return None
    plan = minimal.expectation.plan
    shortfall = "not rounded at each step" if _roundings(plan.spec, plan.spec.value) > 1 else "not correctly rounded"
    shortfall = "outside its bounds" if plan.is_approximate else shortfall
    return Explanation(Instead(Way.CLOSE, shortfall), model)


def _roundings(spec: Spec, expression: Expression) -> int:
    """With more than one, a result may differ from the spec's by being nearer to the truth, as a fused one is."""
    if not isinstance(expression, Apply):
        return _roundings(spec, spec.let[expression]) if isinstance(expression, str) and expression in spec.let else 0
    inner = [_roundings(spec, each) for each in expression.arguments]
    return max(inner, default=0) + (expression.function in ARITHMETIC)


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
    is_paired = len(every) == 1 and not experiments.spec.signature.is_elementwise  # its elements meet one another
    every, cores = (every * 2, cores * 2) if is_paired else (every, cores)
    tuples = pairwise(every, cores) if len(every) > 1 else every
    chosen = np.random.default_rng(0).permutation(len(tuples[0]))[: _most_calls(experiments, case)]
    columns = [column[chosen, None] for column in tuples]
    if len(every) == 2 and every[0].dtype == every[1].dtype and len(chosen) > 2 * len(every[0]):
        # Neighbours are what another dtype cannot tell apart.
        ordered = every[0][np.argsort(exact.widened(every[0]))][:, None]
        sides = ordered[:-1], ordered[1:]
        columns = [np.concatenate([columns[at], sides[at], sides[1 - at]]) for at in (0, 1)]
    return _defined(experiments, edits.filled(case, [np.hstack(columns)] if is_paired else columns), case)


def _most_calls(experiments: Experiments, case: Case) -> int:
    return max(4, min(experiments.budget.model_calls, (1 << 19) // max(case.weight, 1)))


def _defined(experiments: Experiments, trial: Case, case: Case) -> Case:
    """Those calls of a trial that must return a result; or else the case that it was made from."""
    trial = experiments.domain.within_ranges(kept_apart(trial, case) or case)
    defined = np.flatnonzero(experiments.reference.expect(trial).duties() == RETURN)
    return experiments.affordable(trial.calls(defined)) if len(defined) else case


def _simple_models(experiments: Experiments, many: Failure) -> Iterator[Instead]:
    """Models of the wrong elements alone."""
    actual, wrong, expectation, plan = many.actual, many.wrong, many.expectation, many.expectation.plan
    assert actual is not None and wrong is not None

    if (straight := _read_straight(many.case)) is not None and _gives(experiments, straight, many)[wrong].all():
        yield Instead(Way.CONTIGUOUS)
    if len(many.calls) < 3:
        return
    first = actual[wrong][:1]
    is_constant = exact.same_value(actual[wrong], first).all()
    if not is_constant or not _stays_constant(experiments, many, first):
        yield from by_attributes(experiments, many)
    else:
        text = format_values(first)[0] + ("" if first[0] == 0 or plan.result is BOOL else f" in {plan.result}")
        yield Instead(Way.CONSTANT, "NaN" if first[0] != first[0] else text)
    if not plan.spec.signature.is_elementwise:
        return
    matches = {
        name: exact.same_value(exact.convert(many.of_calls(given), plan.result), actual)[wrong]
        for name, given in zip(plan.spec.names, expectation.operands, strict=True)
        if given is not None
    }
    yield from (Instead(Way.OPERAND, name) for name, is_equal in matches.items() if is_equal.all())
    if len(matches) > 1 and np.any(list(matches.values()), axis=0).all():
        yield Instead(Way.ANY_OPERAND)


def _gives(experiments: Experiments, other: Case, failure: Failure) -> Array:
    """The elements of the failing calls that are right for other calls."""
    assert failure.actual is not None
    given, own = experiments.reference.expect(other), failure.expectation
    if not given.has_values or (given.shape, given.dtype) != (own.shape, own.dtype):
        return np.zeros(failure.actual.shape, bool)
    return given.usual.mapped(lambda each: each[failure.calls]).holds(failure.actual)


def by_attributes(experiments: Experiments, many: Failure) -> Iterator[Instead]:
    """In a minimal call several values of an attribute may come to the same, so a roomier call must agree."""

    def fitting(failure: Failure) -> list[str]:
        others = _other_attributes(experiments.spec, failure.case)
        trials = ((failure.case.with_attributes({name: value}), words) for name, value, words in others)
        return [words for case, words in trials if _gives(experiments, case, failure).all()]

    if found := fitting(many):
        again = _with_more_room(experiments, many.case)
        yield from (Instead(Way.ATTRIBUTE, each) for each in found if again is None or each in fitting(again))


def _stays_constant(experiments: Experiments, many: Failure, constant: Array) -> bool:
    """A row of one element may have one result whatever its value, as when it is normalised."""
    has_dimensions = many.expectation.frame.core or not experiments.spec.signature.takes_any_shape
    again = _with_more_room(experiments, many.case) if has_dimensions else None
    return again is None or bool(exact.same_value(np.asarray(again.actual)[again.wrong], constant).all())


def _with_more_room(experiments: Experiments, case: Case) -> Failure | None:
    """On ordinary values, if those fail too."""
    if not experiments.domain.admits(case := edits.with_more_room(experiments.reference, case)):
        return None
    return _on_ordinary_values(experiments, case) or experiments.failures([case], "value")[0]


def _other_attributes(spec: Spec, case: Case) -> Iterator[tuple[str, object, str]]:
    """Values that a kernel may be using in place of the given ones, each with its name and in words."""
    shape = max((each.shape for each in case.operands), key=len)
    for name, attribute in spec.attributes.items():
        if (value := case.attributes[name]) is None and attribute.is_number:
            continue
        others = [
            spec.plain_attributes(shape)[name],
            *attribute.choices,
            *[0] * (attribute.type == "axis" and shape != ()),
        ]
        if attribute.type == "integer" and isinstance(value, int):
            others += [-value]
        yield from ((name, each, f"{name}={each}") for each in others if each not in (None, value))
        if attribute.length:
            entries = np.reshape(entries_of(value), (-1, attribute.length))[:, ::-1].ravel().tolist()
            yield name, attribute.assembled(entries), f"{name} the other way round"


def _read_straight(case: Case) -> Case | None:
    """The operands that a kernel sees if it ignores strides."""
    if all(each.layout is CONTIGUOUS for each in case.operands):
        return None
    operands = []
    for given in case.operands:
        if given.layout is not CONTIGUOUS:
            strides, first, length = placement(given.layout, given.shape)
            pitch, size = length + given.size, given.data.itemsize
            buffer = new_buffer(case.count * pitch * size)[: case.count * pitch * size]
            laid_out(buffer, given.data, (pitch, *strides), first)
            rows = buffer.view(given.data.dtype).reshape(case.count, pitch)[:, first : first + given.size]
            given = given.holding(rows.reshape(given.data.shape), CONTIGUOUS)
        operands.append(given)
    return case.with_operands(operands)
