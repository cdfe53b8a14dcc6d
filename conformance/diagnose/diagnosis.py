"""From one failing call to its minimal case, its trigger and its kind."""

from dataclasses import dataclass

from conformance.diagnose.accumulation import coarser_precision, is_another_formula, is_misrounded, lost_terms
from conformance.diagnose.borders import threshold_phrase, value_ranges
from conformance.diagnose.cause import Trigger, kind_of
from conformance.diagnose.conditions import Condition, condition
from conformance.diagnose.conditions.models import INEXACT, Predictive
from conformance.diagnose.conventions import other_convention
from conformance.diagnose.explain import Explanation, explain
from conformance.diagnose.inaccuracy import inaccuracy
from conformance.diagnose.instead import Instead, Way
from conformance.diagnose.scatter import scattered
from conformance.diagnose.sources import misread
from conformance.diagnose.structure import structure_conditions
from conformance.diagnose.values import value_conditions
from conformance.generate.sources import plainest_case
from conformance.judge.compare import LOSSES, Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case
from conformance.model.dtypes import DType
from conformance.result.model import Kind
from conformance.shrink import edits
from conformance.shrink.structure import shrink_structure
from conformance.shrink.values import plain_fills, shrink_values

# The conditions of structure say these already.
_IMPLIED_RULES = {"promotion", "scalars", "computes", "returns", "omitted-operand", "larger-operand"}
# Such values mostly just make a small error large enough to show.
_VAGUE_FAMILIES = {"fraction", "zero"}


@dataclass
class Diagnosis:
    minimal: Failure
    trigger: Trigger
    kind: Kind
    instead: Instead | None
    threshold: str = ""


def diagnose(experiments: Experiments, failure: Failure) -> Diagnosis:
    """`failure` is a single call that fails by itself."""
    minimal = shrink_structure(experiments, failure)
    if found := _of_inaccuracy(experiments, minimal):
        return found
    minimal = shrink_values(experiments, minimal)
    if found := _of_inaccuracy(experiments, minimal):
        return found
    operands = minimal.case.operands
    if any(each.shape != (1,) or each.form != "tensor" or each.dtype is not operands[-1].dtype for each in operands):
        # Plainer values may let more of the structure go.
        smaller = shrink_structure(experiments, minimal)
        minimal = minimal if smaller is minimal else shrink_values(experiments, smaller)
    if convention := other_convention(experiments, minimal):
        return Diagnosis(
            minimal, Trigger("value", (convention,)), "value", Instead(Way.OPTION, convention.arguments[1])
        )
    of_values = [each for each in value_conditions(experiments, minimal) if _is_telling(experiments, minimal, each)]
    of_structure = structure_conditions(experiments, minimal, bool(of_values))
    explanation = explain(experiments, minimal, of_values) if minimal.symptom == "value" else Explanation()
    if minimal.symptom == "value" and experiments.spec.accumulates and not isinstance(explanation.model, Predictive):
        if lost := lost_terms(experiments, minimal):
            explanation, of_values = Explanation(lost), []
        elif is_misrounded(experiments, minimal):
            explanation, of_structure = Explanation(Instead(Way.CLOSE, "not rounded to nearest"), INEXACT), []
        elif coarser := coarser_precision(experiments, minimal):
            # The shapes only say where the error first outgrows the bound.
            explanation, of_structure = Explanation(*coarser), []
    if not explanation.instead or explanation.model == INEXACT:
        is_vague = explanation.model or (of_values and {each.family for each in of_values} <= _VAGUE_FAMILIES)
        if is_vague and is_another_formula(experiments, minimal):
            explanation, of_values, of_structure = Explanation(), [], []
    if minimal.symptom == "value" and experiments.spec.moves and not explanation.instead:
        explanation = Explanation(misread(experiments, minimal), explanation.model)
    if explanation.model == INEXACT and of_structure and not of_values:
        explanation = Explanation(explanation.instead)  # such a path is wrong on ordinary values, and worse on others
    of_values = of_values if explanation.model else scattered(experiments, minimal, of_values)
    of_rule = []
    if minimal.symptom == "accepted":
        of_rule, of_values = [condition("rule", minimal.rule)], []
        of_structure = [each for each in of_structure if each.kind not in ("attribute", "rank")]
    elif not of_values and not explanation.model:
        # Ordinary values can still be special together, as crossed bounds are. So can shapes.
        of_rule = [] if any(each.kind == "omitted" for each in of_structure) else _rule_conditions(experiments, minimal)
    if minimal.symptom in LOSSES:
        # Calls that have the trigger are not made, so it should hold no more values than it must.
        of_values = [*value_ranges(experiments, minimal, of_values), *of_values]
    trigger = Trigger(
        minimal.symptom, (*([explanation.model] if explanation.model else of_values), *of_structure, *of_rule)
    )
    target = (
        _conversion_target(experiments, minimal) if minimal.symptom == "refused" and not trigger.conditions else None
    )
    instead = Instead(Way.CONVERTED, target.name) if target else explanation.instead
    is_graded = minimal.symptom == "value" and minimal.expectation.plan.is_approximate
    threshold = threshold_phrase(experiments, minimal, list(trigger.conditions)) if is_graded else ""
    return Diagnosis(minimal, trigger, kind_of(trigger, target is not None), instead, threshold)


def _is_telling(experiments: Experiments, minimal: Failure, found: Condition) -> bool:
    """An index may have had no other value to take. Where it is outside its range, a rule says more than its value."""
    domain, case = experiments.domain, minimal.case
    for position in (at for at in domain.ranged if experiments.spec.names[at] in found.operands):
        low, high = domain.range_of(case, position)
        if low == high or domain.is_beyond_a_range(case):
            return False
    return True


def _of_inaccuracy(experiments: Experiments, failure: Failure) -> Diagnosis | None:
    if (found := inaccuracy(experiments, failure)) is None:
        return None
    minimal, explanation = found
    assert explanation.model is not None
    minimal = shrink_structure(experiments, minimal)
    minimal = found[0] if explanation.model.unexplained(minimal).any() else minimal
    trigger = Trigger("value", (explanation.model, *structure_conditions(experiments, minimal, True)))
    return Diagnosis(minimal, trigger, kind_of(trigger, is_converted=False), explanation.instead)


def _rule_conditions(experiments: Experiments, minimal: Failure) -> list[Condition]:
    """A rule is a condition only if ordinary calls that are free of it were tried."""
    rules = sorted(minimal.expectation.rules().keys() - _IMPLIED_RULES)
    if not rules or not minimal.expectation.has_values:
        return [condition("rule", name) for name in rules[:1]]
    fills = map(experiments.domain.within_ranges, plain_fills(experiments, minimal.case))
    tried = [experiments.reference.expect(each).rules() for each in fills]
    rules = [name for name in rules if any(name not in each or not each[name].all() for each in tried)]
    if minimal.symptom == "value":
        return [condition("within", minimal.rule)] if minimal.rule in rules else []
    return [condition("rule", name) for name in rules[:1]]


def _conversion_target(experiments: Experiments, refusal: Failure) -> DType | None:
    """Tell a refusal of a converted operand from a missing kernel, for a dtype whose plainest call is refused."""
    case, reference = refusal.case, experiments.reference

    def works(trial: Case) -> bool:
        return experiments.domain.admits(trial) and experiments.first([trial], refusal) is None

    # Operands that are always converted to one dtype leave just that dtype working, and it takes any others.
    working = [
        dtype
        for dtype in experiments.domain.claimed
        if (trial := plainest_case(experiments.domain, dtype)) and works(trial)
    ]
    if len(working) != 1 or len(experiments.spec.promoted) < 2:
        return None
    has_scalar = any(each.form == "scalar" for each in case.operands)
    is_shown = has_scalar or works(edits.in_dtype(reference, case, working[0], only=experiments.domain.leader))
    return working[0] if is_shown else None
