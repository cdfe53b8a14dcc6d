"""Compare what came back with what the reference allows."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from conformance.model.case import Case
from conformance.model.dtypes import Array
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN, Expectation, Reference
from conformance.workers.outcome import Outcome, Run, WorkerLost

LOSSES = ("crash", "hang")
# These break the rules whatever the dialect says of the call.
ALWAYS_WRONG = (*LOSSES, "out-of-bounds", "misdeclared", "input-changed", "result-changed")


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

    def only(self, which: Array | slice | list[int]) -> "Failure":
        """Some of the failing calls."""
        actual, wrong = (None if each is None else each[which] for each in (self.actual, self.wrong))
        return Failure(self.case, self.expectation, self.symptom, self.calls[which], actual, wrong, self.text)

    def with_wrong(self, wrong: Array) -> "Failure | None":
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
    """Only calls whose answer could have been wrong are counted."""

    calls: int = 0
    elements: int = 0
    failures: list[Failure] = field(default_factory=list)


def judge(case: Case, expectation: Expectation, outcome: Outcome) -> Judgement:
    judgement = Judgement()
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
    if seconds:
        judgement.failures = _once_each([*judgement.failures, *seconds])
    for effect in dict.fromkeys(effect for _, effect, _ in outcome.effects):
        seen = [(call, operand) for call, each, operand in outcome.effects if each == effect]
        name = "" if seen[0][1] is None else expectation.plan.spec.names[seen[0][1]]
        judgement.failures.append(Failure(case, expectation, effect, np.unique([call for call, _ in seen]), text=name))
    return judgement


def lost_call(reference: Reference, case: Case, loss: WorkerLost) -> Failure:
    return Failure(case, reference.expect(case), loss.ending, np.array([loss.call]), text=loss.text)


def _once_each(failures: list[Failure]) -> list[Failure]:
    """One failure per symptom, with its calls in order. Where both runs of a call failed so, the first stands."""
    joined = []
    for symptom in dict.fromkeys(each.symptom for each in failures):
        alike = [each for each in failures if each.symptom == symptom]
        calls, kept = np.unique(np.concatenate([each.calls for each in alike]), return_index=True)
        first = min(alike, key=lambda each: each.calls[0])
        if symptom == "value":
            actual, wrong = (np.concatenate([getattr(each, n) for each in alike])[kept] for n in ("actual", "wrong"))
            joined.append(replace(first, calls=calls, actual=actual, wrong=wrong))
        else:  # the results may differ in dtype or shape, so the first stands for them all
            joined.append(replace(first.only(np.zeros(len(calls), int)), calls=calls))
    return joined


def _broken_duty(case: Case, expectation: Expectation, run: Run, duties: Array) -> list[Failure]:
    def failure(symptom: str, mask: Array) -> list[Failure]:
        if not mask.any():
            return []
        actual = None if run.values is None else run.values[mask]
        return [Failure(case, expectation, symptom, run.first + np.flatnonzero(mask), actual, text=run.text)]

    if run.ending in ALWAYS_WRONG:
        return failure(run.ending, np.ones(run.count, bool))
    if run.ending == "refused":
        return failure("refused", duties == RETURN)
    found = failure("accepted", duties == MUST_REFUSE)
    if run.ending != "returned":
        return found + failure("dtype" if run.ending == "foreign-dtype" else run.ending, duties < MUST_REFUSE)
    return found + (_wrong_result(case, expectation, run, duties < MUST_REFUSE) if (duties < MUST_REFUSE).any() else [])


def _wrong_result(case: Case, expectation: Expectation, run: Run, judged: Array) -> list[Failure]:
    actual = run.values
    assert actual is not None
    if actual.dtype != expectation.dtype.numpy or actual.shape[1:] != expectation.shape:
        symptom = "dtype" if actual.dtype != expectation.dtype.numpy else "shape"
        return [Failure(case, expectation, symptom, run.first + np.flatnonzero(judged), actual[judged])]
    wrong = expectation.wrong(actual, run.first)
    if wrong is None:
        return []
    calls = np.flatnonzero(wrong.reshape(len(wrong), -1).any(axis=1))
    return [Failure(case, expectation, "value", run.first + calls, actual[calls], wrong[calls])]
