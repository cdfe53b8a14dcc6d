"""The reference: the set of outcomes that a spec and a dialect allow for each call of a case."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from conformance.errors import ConformanceError
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import Array, DType, bits_of
from conformance.reference.allowed import Allowed
from conformance.reference.elements import ExpressionError
from conformance.reference.frame import Frame
from conformance.reference.interval import Gauge, Interval
from conformance.reference.plan import Concern, Plan, engine_picks, make_plan, verdict_of
from conformance.reference.promotion import OperandType
from conformance.spec.dialect import OPEN, REFUSE, SECTIONS, Dialect
from conformance.spec.geometry import Geometry, geometry_of
from conformance.spec.op import VALUE_RULE, Spec

# What a call must do, from the least to the most permissive.
RETURN, RETURN_OR_REFUSE, MUST_REFUSE, ANYTHING = range(4)


class Outline(NamedTuple):
    geometry: Geometry
    verdict: str  # `open` or `refuse` if that holds for every call, and else empty
    rule: str  # the one behind the verdict
    may_refuse: bool = False  # a refusal is as good as the result


class Reference:
    """One op in one dialect."""

    def __init__(self, spec: Spec, dialect: Dialect) -> None:
        self.spec = spec
        self.dialect = dialect
        self.answers = dialect.answers(spec.op)
        self._plans: dict[object, Plan] = {}

    def plan(self, case: Case) -> Plan:
        target = case.attributes.get(self.spec.target)
        key = (target, case.outputs[0], *[(each.form, each.data.dtype, each.data.ndim == 1) for each in case.operands])
        if key not in self._plans:
            types = [OperandType(each.form, each.dtype, not each.shape) for each in case.operands]
            self._plans[key] = make_plan(self.spec.outputs[case.result], self.dialect, self.answers, types, target)
        return self._plans[key]

    def geometry(self, case: Case) -> Geometry:
        return geometry_of(self.spec.outputs[case.result].signature, case)

    def outline(self, plan: Plan, case: Case) -> Outline:
        """What is known of a case before any look at its values."""
        geometry = geometry_of(plan.spec.signature, case)
        if (question := geometry.question) and (geometry.shape is None or not plan.verdict):
            picks = engine_picks(plan.answers, question, plan.compute)
            if verdict := verdict_of(picks):
                return Outline(geometry, plan.verdict or verdict, question)
            if REFUSE in picks:
                return Outline(geometry, "", plan.question, may_refuse=True)
        return Outline(geometry, plan.verdict, plan.question, plan.may_refuse)

    def expect(self, case: Case) -> Expectation:
        """Of a case's first output."""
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

    def citation(self, rule: str, plan: Plan | None = None) -> str:
        """What the spec and the dialect say under a rule's name."""
        if rule == VALUE_RULE and plan and (limit := plan.accuracy):
            source = f" Source: {limit.source}" if limit.source else ""
            return f"{self.citation(rule)} In {plan.result}, a result must be {limit}.{source}"
        specials = [each for each in self.spec.rules if each.rule == rule][:1]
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
        self._case, self._outline = case, outline
        self.dtype = plan.result
        self.count = case.count
        self.geometry, verdict, self.rule, may_refuse = outline
        self.shape = self.geometry.shape or ()
        self.duty: int | Array = RETURN_OR_REFUSE if may_refuse else RETURN
        self.has_values = not verdict
        if verdict:
            self.duty = ANYTHING if verdict == OPEN else MUST_REFUSE
            return
        arranged = self.geometry.arranged
        self.operands = [None if o.form == "omitted" else arranged(at, o.data) for at, o in enumerate(case.operands)]
        self.frame = Frame.of(plan.spec, self.geometry)
        allowed = Allowed(plan, self.operands, self.frame)
        self._usual = allowed.usual()
        # Its sums are dear to work out again, if some element turns out unusual.
        self._allowed = allowed if plan.spec.accumulates else None
        for concern in allowed.concerns(refusing_only=True):
            self._relax(concern.mask, concern.picks)

    @property
    def values(self) -> Array:
        """What the definition gives in each call."""
        return self.spread(self._usual.value)

    @property
    def usual(self) -> Interval:
        """The interval around each of those values. A rule may allow others too."""
        return self._usual.mapped(self.spread)

    @property
    def takes_floats_for_errors(self) -> bool:
        returns = self.plan.answers.returns
        return self.has_values and not self.dtype.is_float and returns is not None and returns.floats_for_errors

    @property
    def gauge(self) -> Gauge | None:
        return self._usual.gauge if self.has_values else None

    @property
    def sources(self) -> list[Array | None]:
        """What each element of the result comes from, per operand: one value, or a row. None if that is not so."""
        return [None] * len(self.operands) if self.frame.core else self.operands

    def duties(self) -> Array:
        return np.broadcast_to(self.duty, self.count)

    def undecided(self) -> Array | None:
        """For each call, how many of its elements would pass with a plainly wrong value. None if there are none."""
        if not self.has_values or self._usual.is_point or not (mask := self._usual.undecided()).any():
            return None
        return np.asarray(self.spread(mask).reshape(self.count, -1).sum(axis=1))

    def wrong(self, actual: Array, first: int = 0) -> Array | None:
        """Which elements of the results of calls `first` onwards are not allowed. None if all are.

        Where several conventions are allowed, a call must keep to one throughout, unless the op is elementwise.
        """
        wrong = self._wrong_in_own_way(actual, first)
        for other in self._in_other_ways() if wrong is not None and self.plan.ways else ():
            if wrong is None or (found := other._wrong_in_own_way(actual, first)) is None:
                return None
            if self.plan.spec.signature.is_elementwise:
                wrong = wrong & found
            else:
                counts = [each.sum(axis=tuple(range(1, each.ndim)), keepdims=True) for each in (found, wrong)]
                wrong = np.where(counts[0] < counts[1], found, wrong)
            wrong = wrong if wrong.any() else None
        return wrong

    def _in_other_ways(self) -> Iterator[Expectation]:
        with np.errstate(all="ignore"):
            plans = Allowed(self.plan, self.operands, self.frame).other_ways()
        for plan in plans:
            with np.errstate(all="ignore"):
                other = Expectation(plan, self._case, self._outline)
            yield other

    def _wrong_in_own_way(self, actual: Array, first: int) -> Array | None:
        calls = slice(first, first + len(actual))
        wrong = self._unusual(actual, calls)
        if wrong is not None and not isinstance(self.duty, int):
            wrong[self.duty[calls] >= MUST_REFUSE] = False
        if wrong is None or not np.count_nonzero(wrong):
            return None
        is_costly = self.plan.is_approximate_function
        is_widespread = 16 * np.count_nonzero(wrong) > wrong.size and len(actual) == self.count
        if self.plan.spec.reads_result:
            return _unmatched(actual, self._of_calls(calls, self.geometry.from_results(actual)), wrong)
        if self.frame.core or (is_widespread and not is_costly):
            # Picking so many elements out would take longer than going over them all again.
            return _unmatched(actual, self._of_calls(calls), wrong)
        for group in self._by_plainness(wrong, calls) if is_costly else [wrong]:
            places = np.unravel_index(np.flatnonzero(group), wrong.shape)
            alternatives = self._alternatives((places[0] + first, *places[1:]))
            remaining = _unmatched(actual[places], alternatives, np.ones(len(places[0]), bool))
            wrong[places] = False if remaining is None else remaining
        return wrong if wrong.any() else None

    def _by_plainness(self, marked: Array, calls: slice) -> list[Array]:
        """One subnormal or NaN among the operands makes several alternatives, which the other elements are spared."""
        is_odd = np.zeros(marked.shape, bool)
        for given in (each for each in self.operands if each is not None):
            read = exact.convert(given, self.plan.compute)
            is_odd |= self.spread(exact.is_subnormal(read) | exact.is_nan(read) | exact.is_infinite(read))[calls]
        return [each for each in (marked & is_odd, marked & ~is_odd) if each.any()]

    def _unusual(self, actual: Array, calls: slice) -> Array | None:
        if not self._usual.is_point:
            return np.array(~self.usual.mapped(lambda each: each[calls]).holds(actual))
        expected = self._usual.value
        if expected.shape != actual.shape or self.frame.core:
            expected = self.values[calls]
        wrong: Array = bits_of(actual) != bits_of(expected)
        if not np.count_nonzero(wrong):
            return None
        if self.dtype.is_float:
            wrong &= ~(exact.is_nan(actual) & exact.is_nan(expected))
        return wrong

    def allowed_at(self, place: Sequence[int]) -> list[Interval]:
        """The allowed set of one element, as intervals of one element each. Its place starts with the call."""
        index = tuple(np.array([each]) for each in place)
        with np.errstate(all="ignore"):
            if not self.frame.core:
                return _without_repeats(self._alternatives(index))
            whole = self._every_of_first if not place[0] else self._of_calls(slice(place[0], place[0] + 1))
            return _without_repeats(each.mapped(lambda values: values[(index[0] * 0, *index[1:])]) for each in whole)

    def every_result(self) -> list[Interval]:
        """For the first call: intervals that between them hold each allowed value of each element."""
        return [each.mapped(lambda values: values[0, ...]) for each in self._every_of_first]

    def sources_at(self, places: tuple[Array, ...]) -> list[Array | None]:
        whole = (self.count, *self.shape)
        rest = slice(len(whole), None)
        return [
            None if each is None else np.broadcast_to(each, whole + each.shape[rest])[places] for each in self.sources
        ]

    def rules(self) -> dict[str, Array]:
        """Each special rule that applies somewhere, and to which calls."""
        if not self.has_values:
            return {self.rule: np.ones(self.count, bool)}
        found: dict[str, Array] = {}
        for concern in self._concerns:
            found[concern.rule] = found.get(concern.rule, False) | np.broadcast_to(
                self._per_call(concern.mask), self.count
            )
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
            return Allowed(self.plan, self.operands, self.frame).concerns()

    @cached_property
    def _every_of_first(self) -> list[Interval]:
        with np.errstate(all="ignore"):
            return _without_repeats(self._of_calls(slice(1)))

    def _of_calls(self, calls: slice, result: Array | None = None) -> Iterator[Interval]:
        """Each is spread over those calls' results."""
        operands = [None if each is None else each[calls] for each in self.operands]
        spread = partial(self.geometry.as_results, count=len(range(self.count)[calls]))
        is_whole = len(range(self.count)[calls]) == self.count and result is None
        allowed = (self._allowed if is_whole else None) or Allowed(self.plan, operands, self.frame, result)
        return (each.mapped(spread) for each in allowed.every())

    def _alternatives(self, places: tuple[Array, ...]) -> Iterator[Interval]:
        """Each is flat, with one element for all the places or one for each."""
        return (each.mapped(np.ravel) for each in Allowed(self.plan, self.sources_at(places), self.frame).every())

    def spread(self, values: Array) -> Array:
        """What an expression gave, with an entry for every element of every result."""
        return self.geometry.as_results(values, self.count)

    def _per_call(self, mask: Array) -> Array:
        """A mask that is made of indices alone has no axis for the call."""
        has_calls = mask.ndim > len(self.frame.core)
        return np.asarray(mask.any(axis=tuple(range(has_calls, mask.ndim))))

    def _relax(self, mask: Array, picks: tuple[str, ...]) -> None:
        duty = ANYTHING if OPEN in picks else RETURN_OR_REFUSE if len(picks) > 1 else MUST_REFUSE
        if duty == MUST_REFUSE and not math.prod(self.shape):
            duty = ANYTHING  # no element is computed, so a backend may or may not notice
        self.duty = np.where(self._per_call(mask) & (self.duties() < duty), duty, self.duties())


def _unmatched(actual: Array, alternatives: Iterator[Interval], doubtful: Array) -> Array | None:
    """The doubtful elements that lie in no alternative, or None. Most lie in an early one; the rest cost nothing."""
    with np.errstate(all="ignore"):
        for interval in alternatives:
            doubtful = doubtful & ~interval.holds(actual)
            if not np.count_nonzero(doubtful):
                return None
    return doubtful


def _without_repeats(intervals: Iterable[Interval]) -> list[Interval]:
    """Those that add something to the ones before them."""
    kept: list[Interval] = []
    for each in intervals:
        held = [
            other.holds(each.low) & other.holds(each.high) & (other.allows_nan | ~each.allows_nan) for other in kept
        ]
        if not kept or not np.any(held, axis=0).all():
            kept.append(each)
    return kept
