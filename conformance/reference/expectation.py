"""The reference: the set of outcomes that a spec and a dialect allow for each call of a case."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from conformance.errors import ConformanceError
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import Array, DType, bits_of
from conformance.model.layout import Shape
from conformance.reference import shapes
from conformance.reference.allowed import Allowed
from conformance.reference.elements import ExpressionError
from conformance.reference.plan import Plan, engine_picks, make_plan, verdict_of
from conformance.reference.promotion import OperandType
from conformance.reference.readings import Concern
from conformance.spec.dialect import OPEN, REFUSE, SECTIONS, Dialect
from conformance.spec.op import VALUE_RULE, Spec

# What a call must do, from the least to the most permissive.
RETURN, RETURN_OR_REFUSE, MUST_REFUSE, ANYTHING = range(4)


class Outline(NamedTuple):
    shape: Shape
    verdict: str  # `open` or `refuse` if that holds for every call, and else empty
    rule: str  # the one behind the verdict
    may_refuse: bool = False  # a refusal is as good as the result


class Reference:
    """One op in one dialect."""

    def __init__(self, spec: Spec, dialect: Dialect) -> None:
        self.spec = spec
        self.dialect = dialect
        self.answers = dialect.answers(spec.op)
        self._target = spec.attribute_of_type("dtype") or ""
        self._plans: dict[object, Plan] = {}

    def plan(self, case: Case) -> Plan:
        target = case.attributes.get(self._target)
        key = (target, *[(each.form, each.data.dtype, each.data.ndim == 1) for each in case.operands])
        if key not in self._plans:
            types = [OperandType(each.form, each.dtype, not each.shape) for each in case.operands]
            self._plans[key] = make_plan(self.spec, self.answers, types, target)
        return self._plans[key]

    def outline(self, plan: Plan, case: Case) -> Outline:
        """What is known of a case before any look at its values."""
        shape = shapes.result_shape(plan.spec, case)
        if (shape is None or not plan.verdict) and (question := shapes.question_raised(plan.spec, case, shape)):
            picks = engine_picks(plan.answers, question, plan.compute)
            if verdict := verdict_of(picks):
                return Outline(shape or (), plan.verdict or verdict, question)
            if REFUSE in picks:
                return Outline(shape or (), "", plan.question, may_refuse=True)
        return Outline(shape or (), plan.verdict, plan.question, plan.may_refuse)

    def expect(self, case: Case) -> "Expectation":
        plan = self.plan(case)
        try:
            with np.errstate(all="ignore"):
                return Expectation(plan, case, self.outline(plan, case))
        except ExpressionError as error:
            raise ConformanceError(f"the spec of {case.op}, on {plan.compute}: {error}") from None

    def cell(self, case: Case) -> DType:
        """A mixed call belongs to its first tensor's dtype."""
        return self.leader(case).dtype

    def leader(self, case: Case) -> Operand:
        return next(each for position in self.spec.promoted if (each := case.operands[position]).is_tensor)

    def citation(self, rule: str) -> str:
        """What the spec and the dialect say under a rule's name."""
        specials = [each for each in self.spec.special if each.rule == rule][:1]
        says = [each.says for each in specials]
        answer = self.answers.rules.get(rule) if specials or rule not in SECTIONS else getattr(self.answers, rule)
        picked = f" picks {' or '.join(answer.pick)}" if answer and hasattr(answer, "pick") else ""
        if answer is not None and all(each.is_question for each in specials):
            says.append(f"Dialect {self.dialect.name}{picked}{': ' + answer.source if answer.source else '.'}")
        return " ".join(filter(None, says)) or f"Spec {self.spec.op}: {self.spec.summary or 'its value.'}"


class Expectation:
    """`duty` is one of the four constants above for every call alike, or an array with one per call."""

    def __init__(self, plan: Plan, case: Case, outline: Outline) -> None:
        self.plan = plan
        self.dtype = plan.result
        self.count = case.count
        self.shape, verdict, self.rule, may_refuse = outline
        self.duty: int | Array = RETURN_OR_REFUSE if may_refuse else RETURN
        self.has_values = not verdict
        if verdict:
            self.duty = ANYTHING if verdict == OPEN else MUST_REFUSE
            return
        self.operands = shapes.arranged(plan.spec, case, self.shape)
        allowed = Allowed(plan, self.operands)
        self._usual = allowed.usual()
        for concern in allowed.concerns(refusing_only=True):
            self._relax(concern.mask, concern.picks)

    @property
    def values(self) -> Array:
        """One allowed result for each call."""
        return self.spread(self._usual)

    def duties(self) -> Array:
        return np.broadcast_to(self.duty, self.count)

    def wrong(self, actual: Array, first: int = 0) -> Array | None:
        """Which elements of the results of calls `first` onwards are not allowed. None if all are."""
        calls = slice(first, first + len(actual))
        expected = self._usual
        if expected.shape != actual.shape or self.plan.spec.reduces:
            expected = self.values[calls]
        wrong = bits_of(actual) != bits_of(expected)
        if not np.count_nonzero(wrong):
            return None
        if self.dtype.is_float:
            wrong &= ~(exact.is_nan(actual) & exact.is_nan(expected))
        if not isinstance(self.duty, int):
            wrong[self.duty[calls] >= MUST_REFUSE] = False
        if not np.count_nonzero(wrong):
            return None
        if 16 * np.count_nonzero(wrong) > wrong.size and len(actual) == self.count:
            # Picking so many elements out would take longer than going over them all again.
            return _unmatched(actual, map(self.spread, Allowed(self.plan, self.operands).every()), wrong)
        places = np.unravel_index(np.flatnonzero(wrong), wrong.shape)
        alternatives = self._alternatives((places[0] + first, *places[1:]))
        remaining = _unmatched(actual[places], alternatives, np.ones(len(places[0]), bool))
        if remaining is None:
            return None
        wrong[places] = remaining
        return np.asarray(wrong)

    def allowed_at(self, place: Sequence[int]) -> Array:
        """Every allowed value of one element. Its place starts with the call."""
        with np.errstate(all="ignore"):
            values = np.concatenate(list(self._alternatives(tuple(np.array([index]) for index in place))))
        repeats_earlier = np.tril(exact.same_value(values[:, None], values[None, :]), -1).any(axis=1)
        return np.asarray(values[~repeats_earlier])

    def every_result(self) -> list[Array]:
        """For the first call: results that between them hold each allowed value of each element."""
        with np.errstate(all="ignore"):
            every = [self.spread(values)[0, ...] for values in Allowed(self.plan, self.operands).every()]
        needed: list[Array] = []
        for values in every:
            if not needed or not np.any([exact.same_value(values, each) for each in needed], axis=0).all():
                needed.append(values)
        return needed

    def operands_at(self, places: tuple[Array, ...]) -> list[Array | None]:
        """The operands' elements behind these elements of the results; for a reduction, a row for each."""
        whole = (self.count, *self.shape)
        rest = slice(len(whole), None)
        return [
            None if each is None else np.broadcast_to(each, whole + each.shape[rest])[places] for each in self.operands
        ]

    def rules(self) -> dict[str, Array]:
        """Each special rule that applies somewhere, and to which calls."""
        if not self.has_values:
            return {self.rule: np.ones(self.count, bool)}
        found: dict[str, Array] = {}
        for concern in self._concerns:
            mask = concern.mask
            calls = np.broadcast_to(mask.reshape(len(mask), -1).any(axis=1) if mask.ndim else mask, self.count)
            found[concern.rule] = found.get(concern.rule, False) | calls
        return found

    def governed_by(self, rule: str) -> Array:
        """The elements of the results to which a special rule applies."""
        mask: Array = np.zeros((), bool)
        for concern in self._concerns:
            mask = mask | concern.mask if concern.rule == rule else mask
        return self.spread(mask)

    def rule_at(self, place: Sequence[int]) -> str:
        """The rule that gives an element its value or, for a place that names just a call, refuses the call."""
        if not self.has_values:
            return self.rule
        is_element = len(place) > len(self.shape)
        for concern in self._concerns:
            if (is_element or REFUSE in concern.picks) and self.spread(concern.mask)[tuple(place)].any():
                return concern.rule
        return VALUE_RULE

    @cached_property
    def _concerns(self) -> list[Concern]:
        with np.errstate(all="ignore"):
            return Allowed(self.plan, self.operands).concerns()

    def _alternatives(self, places: tuple[Array, ...]) -> Iterator[Array]:
        """Each is flat, with one value for all the places or one for each."""
        return (values.reshape(-1) for values in Allowed(self.plan, self.operands_at(places)).every())

    def spread(self, values: Array) -> Array:
        """What an expression gave, with an entry for every element of every result."""
        if self.plan.spec.reduces and values.ndim:
            values = values[..., 0]
        whole = (self.count, *self.shape)
        return values if values.shape == whole else np.broadcast_to(values, whole)

    def _relax(self, mask: Array, picks: tuple[str, ...]) -> None:
        duty = ANYTHING if OPEN in picks else RETURN_OR_REFUSE if len(picks) > 1 else MUST_REFUSE
        if duty == MUST_REFUSE and not math.prod(self.shape):
            duty = ANYTHING  # no element is computed, so a backend may or may not notice
        per_call = mask.reshape(len(mask), -1).any(axis=1) if mask.ndim else mask
        self.duty = np.where(per_call & (self.duties() < duty), duty, self.duties())


def _unmatched(actual: Array, alternatives: Iterator[Array], doubtful: Array) -> Array | None:
    """The doubtful elements that equal no alternative, or None. Most match an early one, and the rest cost nothing."""
    with np.errstate(all="ignore"):
        for values in alternatives:
            doubtful = doubtful & ~exact.same_value(actual, values)
            if not np.count_nonzero(doubtful):
                return None
    return doubtful
