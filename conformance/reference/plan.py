"""What a spec and a dialect say of one signature, before any value is seen."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from conformance.model.dtypes import BOOL, BY_NAME, FLOAT32, FLOAT64, Array, DType
from conformance.reference.promotion import OperandType, promote
from conformance.spec.accuracy import Accuracy
from conformance.spec.dialect import ENGINE_RULES, OPEN, REFUSE, Answers, Dialect
from conformance.spec.expression import Expression
from conformance.spec.op import VALUE_RULE, Spec, Special
from conformance.spec.program import Program

_APPROXIMATE = "approximate"


@dataclass(frozen=True, slots=True)
class Rule:
    """A special case of the spec, with the dialect's pick applied."""

    name: str
    when: Expression
    values: tuple[Expression, ...]
    picks: tuple[str, ...]

    @property
    def lets_refuse(self) -> bool:
        return OPEN in self.picks or REFUSE in self.picks


@dataclass(slots=True)
class Concern:
    """Elements to which a rule applies, and what the dialect picked for it."""

    rule: str
    mask: Array
    picks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    spec: Spec  # of one result
    dialect: Dialect
    answers: Answers
    types: tuple[OperandType, ...]
    question: str  # the one that decided the dtype, or the verdict
    verdict: str = ""  # `open` or `refuse`, if that holds whatever the values
    compute: DType = BOOL
    result: DType = BOOL
    rules: tuple[Rule, ...] = ()
    is_exact: bool = False  # the operands are integers that keep their own dtypes
    may_refuse: bool = False  # whatever the values, a refusal is as good as the result
    widened: tuple[DType, ...] = ()  # the computation may also be done in these, which round a scalar less
    accuracy: Accuracy | None = None
    ways: tuple[tuple[str, tuple[str, ...]], ...] = ()  # per convention, those that are allowed. The first is taken.
    wider_result: DType | None = None

    def way_of(self, convention: str) -> str:
        return next(ways[0] for name, ways in self.ways if name == convention)

    def in_each_way(self) -> list[Plan]:
        """One for each combination of the allowed ways, this one's own first."""
        combinations = itertools.product(*([(name, (way,)) for way in ways] for name, ways in self.ways))
        return [replace(self, ways=each) for each in combinations]

    @property
    def other_result(self) -> DType | None:
        """A dtype that may be returned in place of `result`."""
        name = self.answers.returns and self.answers.returns.also.get(self.result.name)
        return BY_NAME[name] if name else self.wider_result

    @property
    def is_approximate(self) -> bool:
        return self.compute.is_float and (self.spec.is_approximate or self.accuracy is not None)

    @property
    def is_approximate_function(self) -> bool:
        """Each element of the result is a function of one element of each operand."""
        return self.is_approximate and self.result.is_float and self.spec.signature.is_elementwise


def engine_picks(answers: Answers, rule: str, dtype: DType) -> tuple[str, ...]:
    return answers.rules[rule].for_dtype(dtype.name) if rule in answers.rules else ENGINE_RULES[rule][:1]


def may_flush(plan: Plan, dtype: DType) -> bool:
    return "may-flush" in engine_picks(plan.answers, "subnormals", dtype)


def verdict_of(picks: tuple[str, ...]) -> str:
    """`open` or `refuse`, unless the picks allow a particular result."""
    return OPEN if OPEN in picks else REFUSE if set(picks) == {REFUSE} else ""


def make_plan(
    spec: Spec, dialect: Dialect, answers: Answers, types: Sequence[OperandType], target: DType | None
) -> Plan:
    """`target` is the value of the op's dtype attribute."""
    types = tuple(types)
    plan = partial(Plan, spec, dialect, answers, types)
    if spec.program:
        return _of_program(plan(VALUE_RULE, compute=types[spec.promoted[0]].dtype), spec.program)
    outcome, question = promote([types[position] for position in spec.promoted], answers)
    if outcome in (OPEN, REFUSE):
        return plan(question, outcome)
    compute = BY_NAME[dialect.narrows.get(outcome, outcome)]
    if question != "computes" and all(BY_NAME[name].kind != compute.kind for name in spec.dtypes):
        # The operands are promoted to a kind for which the op means nothing, as int64 & uint64 is to float64.
        return plan(question, OPEN)
    omits = any(each.form == "omitted" for each in types)
    omission = engine_picks(answers, "omitted-operand", compute) if omits else ()
    if verdict := verdict_of(omission):
        return plan("omitted-operand", verdict)
    result = target if target and spec.dtype == spec.target else result_dtype(spec, types, compute)
    if answers.returns and result.name in answers.returns.table:
        outcome, question = answers.returns.table[result.name], "returns"
        if outcome in (OPEN, REFUSE):
            return plan(question, outcome)
        result = BY_NAME[outcome]
    result = BY_NAME[dialect.narrows.get(result.name, result.name)]
    accuracy = _accuracy(spec, dialect, result) if compute.is_float and result.is_float else None
    is_lax = accuracy is not None and not accuracy.is_in_ulps and dialect.accuracy(spec.op, result.name) == accuracy
    specials = (each for each in spec.rules if each.applies(compute.name, result.name))
    rules = tuple(_rule(each, answers, compute, is_lax) for each in specials)
    is_exact = "exact" in engine_picks(answers, "mixed-integers", compute) and all(
        types[position].dtype.kind == "integer" and types[position].form != "scalar" for position in spec.promoted
    )
    compute, *widened = _scalar_precisions([types[position] for position in spec.promoted], answers, compute)
    ways = tuple((each.name, _ways(each, rules)) for each in spec.conventions)
    return plan(question, "", compute, result, rules, is_exact, REFUSE in omission, tuple(widened), accuracy, ways)


def _of_program(plan: Plan, program: Program) -> Plan:
    """NumPy turns to float64 so readily that a kernel need not follow it there."""
    result = program.dtype([each.dtype for each in plan.types])
    if result is None:
        return replace(plan, verdict=OPEN)
    if result is FLOAT64 and plan.compute.is_float and plan.compute is not FLOAT64:
        return replace(plan, result=plan.compute, wider_result=FLOAT64)
    return replace(plan, result=result)


def _ways(convention: Special, rules: Sequence[Rule]) -> tuple[str, ...]:
    picks = next((each.picks for each in rules if each.name == convention.rule), ())
    return tuple(each for each in picks if each in convention.ways) or convention.ways[:1]


def _accuracy(spec: Spec, dialect: Dialect, dtype: DType) -> Accuracy | None:
    stated = dialect.accuracy(spec.op, dtype.name, spec.accuracy is not None) if spec.signature.is_elementwise else None
    return stated or (spec.accuracy and spec.accuracy.for_op(spec.op, dtype.name))


def unmixed_plan(spec: Spec, dialect: Dialect, cell: DType, target: DType | None = None) -> Plan:
    """For tensors that all have one dtype, as far as their operands take it."""
    dtypes = [cell if at in spec.promoted else spec.own_dtype(at, cell) for at in range(len(spec.names))]
    types = [OperandType("tensor", each, False) for each in dtypes]
    return make_plan(spec, dialect, dialect.answers(spec.op), types, target)


def _scalar_precisions(promoted: list[OperandType], answers: Answers, compute: DType) -> list[DType]:
    """Whether a single value of another dtype is rounded to a narrow float, or the other operands are widened."""
    is_mixed = any(each.form != "omitted" and each.is_rank0 and each.dtype is not compute for each in promoted)
    if not (is_mixed and compute.is_float):
        return [compute]
    picks = engine_picks(answers, "inexact-scalar", compute)
    ways = {"rounded": compute, "widened": FLOAT32 if compute.size == 2 else compute, "unrounded": FLOAT64}
    return list(dict.fromkeys(dtype for pick, dtype in ways.items() if pick in picks))


def result_dtype(spec: Spec, types: tuple[OperandType, ...], compute: DType) -> DType:
    if not isinstance(spec.dtype, str):
        return compute
    if spec.result_dtype:
        return spec.result_dtype
    given = types[spec.names.index(spec.dtype)]
    return compute if given.form in ("scalar", "omitted") or len(types) == 1 else given.dtype


def special_picks(special: Special, answers: Answers, dtype: DType) -> tuple[str, ...]:
    answer = answers.rules.get(special.rule) if special.is_question else None
    # A dialect's pick is for every spec with a rule of that name, and some do not offer it.
    offered = (*special.choices, OPEN, REFUSE)
    picks = tuple(pick for pick in (answer.for_dtype(dtype.name) if answer else ()) if pick in offered)
    return picks or (special.default_pick,)


def _rule(special: Special, answers: Answers, compute: DType, is_lax: bool) -> Rule:
    """`is_lax`: the dialect states a limit that is not just in ulps, and so promises no exact points either."""
    is_waived = is_lax and _APPROXIMATE in special.options and special.rule not in answers.rules
    picks = (_APPROXIMATE,) if is_waived else special_picks(special, answers, compute)
    values = tuple(value for pick in picks for value in special.choices.get(pick, ()))
    return Rule(special.rule, special.when, values, picks)
