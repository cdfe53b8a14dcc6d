"""Compare what came back with what the reference allows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from conformance.judge.meter import Meter
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, dtype_of
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN, Expectation, Reference
from conformance.workers.outcome import Detail, Outcome, Run

LOSSES = ("crash", "hang")
# These break the rules whatever the dialect says of the call.
ALWAYS_WRONG = (*LOSSES, "out-of-bounds", "misdeclared", "input-changed", "result-changed", "controls-changed")
OF_A_RESULT = ("value", "dtype", "shape", "invalid", "result-changed")


@dataclass(slots=True)
class Failure:
    """Calls of one case that went wrong in one way.

    The symptom is `value`, `dtype`, `shape`, `accepted`, or how the run ended: see `Run.ending`.
    """

    case: Case
    expectation: Expectation
    symptom: str
    calls: Array
    actual: Array | None = None  # one entry for each of those calls
    wrong: Array | None = None  # for the symptom `value`: which elements of `actual`
    text: str = ""
    detail: Detail = field(default=Detail())

    def only(self, which: Array | slice | list[int]) -> Failure:
        """Some of the failing calls."""
        actual, wrong = (None if each is None else each[which] for each in (self.actual, self.wrong))
        return replace(self, calls=self.calls[which], actual=actual, wrong=wrong)

    def with_wrong(self, wrong: Array) -> Failure | None:
        """With only some of its wrong elements, and the calls that have them."""
        calls = np.asarray(wrong.reshape(len(wrong), -1).any(axis=1))
        return replace(self, wrong=wrong).only(calls) if calls.any() else None

    def of_calls(self, values: Array) -> Array:
        """The expectation's values or operands, spread over the failing calls as `actual` is."""
        calls, whole = self.calls, (self.expectation.count, *self.expectation.shape)
        spread = np.broadcast_to(values, whole + values.shape[len(whole) :])
        return np.asarray(spread[calls] if len(calls) > 1 else spread[calls[0], None])

    @property
    def failing(self) -> Case:
        return self.case if len(self.calls) == self.case.count else self.case.calls(self.calls)

    @property
    def wrong_elements(self) -> int:
        """A call that goes wrong in any other way counts as wrong throughout."""
        if self.wrong is not None:
            return int(np.count_nonzero(self.wrong))
        return len(self.calls) * math.prod(self.expectation.shape)

    @property
    def place(self) -> tuple[int, ...]:
        """The first failing call and, if some values are wrong, the index of the first of them."""
        index = () if self.wrong is None else np.unravel_index(int(np.argmax(self.wrong[0])), self.wrong.shape[1:])
        return int(self.calls[0]), *map(int, index)

    @property
    def rule(self) -> str:
        if self.symptom in ("value", "accepted"):
            return self.expectation.rule_at(self.place)
        return self.expectation.rule if self.symptom == "dtype" else ""


@dataclass(slots=True)
class Judgement:
    """Only calls and elements whose answer could have been wrong are counted."""

    outcome: Outcome
    calls: int = 0
    elements: int = 0
    undecided: int = 0  # further elements, whose allowed sets were too wide to prove anything
    failures: list[Failure] = field(default_factory=list)


def judge(reference: Reference, case: Case, outcome: Outcome, meter: Meter | None = None) -> Judgement:
    """Each failure is of one output. How a call ended is held against the first."""
    first, *others = case.each_output()
    judgement = _judge_output(first, expectation := reference.expect(first), outcome)
    for run in outcome.runs:
        if meter and run.values is not None:
            meter.add(expectation, run.values, run.first)
    for one, own in zip(others, outcome.others, strict=True):
        further = _judge_output(one, reference.expect(one), own)
        judgement.elements += further.elements
        judgement.undecided += further.undecided
        judgement.failures += filter(None, (_further(each, judgement.failures) for each in further.failures))
    return judgement


def _further(failure: Failure, earlier: Sequence[Failure]) -> Failure | None:
    """One mistake spoils a value and its index alike, so a call's wrong values are held against one result."""
    spoilt = [each.calls for each in earlier if each.symptom == failure.symptom == "value"]
    is_own = ~np.isin(failure.calls, np.concatenate([[], *spoilt]))
    return failure.only(is_own) if failure.symptom in OF_A_RESULT and is_own.any() else None


def _judge_output(case: Case, expectation: Expectation, outcome: Outcome) -> Judgement:
    judgement, undecided = Judgement(outcome), expectation.undecided()
    duty = expectation.duty
    seconds: list[Failure] = []
    for run in outcome.runs:
        if run.is_second:
            seconds += _broken_duty(case, expectation, run, expectation.duties()[run.first : run.first + run.count])
            continue
        if run.ending == "returned" and duty is RETURN:
            judgement.calls += run.count
            judgement.elements += run.count * math.prod(expectation.shape)
            failures = _wrong_result(case, expectation, run, np.ones(run.count, bool))
        else:
            duties = expectation.duties()[run.first : run.first + run.count]
            judgement.calls += int(np.count_nonzero(duties != ANYTHING))
            if run.ending == "returned":
                judgement.elements += int(np.count_nonzero(duties < MUST_REFUSE)) * math.prod(expectation.shape)
            failures = _broken_duty(case, expectation, run, duties)
        judgement.failures += failures
        if undecided is not None and run.ending == "returned":
            calls = slice(run.first, run.first + run.count)
            counts = undecided[calls] * (expectation.duties()[calls] < MUST_REFUSE)
            judgement.calls -= int(np.count_nonzero(counts == math.prod(expectation.shape)))
            judgement.elements -= int(counts.sum())
            judgement.undecided += int(counts.sum())
    if seconds:
        both = [*judgement.failures, *seconds]
        judgement.failures = [
            each for name in dict.fromkeys(one.symptom for one in both) if (each := merged(both, name))
        ]
    for effect in dict.fromkeys(effect for _, effect, _ in outcome.effects):
        seen = [(call, operand) for call, each, operand in outcome.effects if each == effect]
        name = "" if seen[0][1] is None else expectation.plan.spec.names[seen[0][1]]
        spoilt = np.unique([call for call, _ in seen])
        if effect == "input-changed" and any(each.buffer for each in case.operands):
            # That changed another operand too, so a wrong value is no fault of its own.
            rest = [(each, ~np.isin(each.calls, spoilt) | (each.symptom != "value")) for each in judgement.failures]
            judgement.failures = [each.only(kept) for each, kept in rest if kept.any()]
        judgement.failures.append(Failure(case, expectation, effect, spoilt, text=name))
    return judgement


def merged(failures: Sequence[Failure], symptom: str) -> Failure | None:
    """Those of one case and output that have a symptom, with their calls in order. Of a call's, the first stands."""
    alike = [each for each in failures if each.symptom == symptom]
    alike = [each for each in alike if each.case.outputs == alike[0].case.outputs]
    if len(alike) < 2:
        return alike[0] if alike else None
    calls, kept = np.unique(np.concatenate([each.calls for each in alike]), return_index=True)
    first = min(alike, key=lambda each: each.calls[0])
    if symptom != "value":  # the results may differ in dtype or shape, so the first stands for them all
        return replace(first.only(np.zeros(len(calls), int)), calls=calls)
    actual, wrong = (np.concatenate([getattr(each, name) for each in alike])[kept] for name in ("actual", "wrong"))
    return replace(first, calls=calls, actual=actual, wrong=wrong)


def _broken_duty(case: Case, expectation: Expectation, run: Run, duties: Array) -> list[Failure]:
    def failure(symptom: str, mask: Array) -> list[Failure]:
        if not mask.any():
            return []
        actual = None if run.values is None else run.values[mask]
        return [
            Failure(case, expectation, symptom, run.first + np.flatnonzero(mask), actual, None, run.text, run.detail)
        ]

    if run.ending in ALWAYS_WRONG:
        return failure(run.ending, np.ones(run.count, bool))
    if run.ending == "refused":
        return failure("refused", duties == RETURN)
    is_excused = expectation.takes_floats_for_errors and run.values is not None and exact.is_float(run.values)
    found = [] if is_excused else failure("accepted", duties == MUST_REFUSE)
    if run.ending != "returned":
        return found + failure("dtype" if run.ending == "foreign-dtype" else run.ending, duties < MUST_REFUSE)
    return found + (_wrong_result(case, expectation, run, duties < MUST_REFUSE) if (duties < MUST_REFUSE).any() else [])


def _wrong_result(case: Case, expectation: Expectation, run: Run, judged: Array) -> list[Failure]:
    actual = run.values
    assert actual is not None
    if actual.dtype != expectation.dtype.numpy and dtype_of(actual) is expectation.plan.other_result:
        actual = exact.convert(actual, expectation.dtype)
    if actual.dtype != expectation.dtype.numpy or actual.shape[1:] != expectation.shape:
        symptom = "dtype" if actual.dtype != expectation.dtype.numpy else "shape"
        return [Failure(case, expectation, symptom, run.first + np.flatnonzero(judged), actual[judged])]
    wrong = expectation.wrong(actual, run.first)
    if wrong is None:
        return []
    calls = np.flatnonzero(wrong.reshape(len(wrong), -1).any(axis=1))
    return [Failure(case, expectation, "value", run.first + calls, actual[calls], wrong[calls])]
