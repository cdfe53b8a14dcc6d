"""What a fault gives: its worst error, and the few sorts of answer, if any, that account for all its wrong elements."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np

from conformance.diagnose.conditions import Condition
from conformance.diagnose.conditions.values import InClass
from conformance.judge.compare import Failure
from conformance.judge.error import gross_errors, most_close_ulps
from conformance.model import exact
from conformance.model.dtypes import FLOAT64, Array, DType, bits_of, dtype_of
from conformance.model.literal import format_values
from conformance.reference.expectation import Reference
from conformance.result.answers import ANY, MODEL, OPERAND, arguments_of, joined_answers
from conformance.result.model import WorstError

# Other cases than those measured may find a somewhat larger rounding error of the same fault.
_ULP_MARGIN = 2
_MOST_CONSTANTS = 4
# An answer that was seen for fewer different right ones may be a coincidence, and predicts nothing.
_LEAST_SUPPORT = 4
_USUAL_CONSTANTS = ("0.0", "-0.0", "nan", "inf", "-inf")


class WrongElements:
    """Those of a failure with wrong values, in flat arrays. Those that lack the values of `conditions` go."""

    def __init__(self, reference: Reference, failure: Failure, conditions: Sequence[Condition] = ()) -> None:
        assert failure.wrong is not None and failure.actual is not None
        self.failure, self.mask = failure, failure.wrong
        expectation = failure.expectation
        for each in conditions if reference.spec.signature.is_elementwise else ():
            if isinstance(each, InClass) and (given := expectation.operands[each.position(reference)]) is not None:
                self.mask = self.mask & failure.of_calls(each.marked(reference, failure.case, given))
        self.actual = failure.actual[self.mask]
        self.right = failure.of_calls(expectation.values)[self.mask]

    @cached_property
    def operands(self) -> list[Array | None]:
        """For each element a value or, if it comes from several, a row."""
        failure = self.failure
        return [None if each is None else failure.of_calls(each)[self.mask] for each in failure.expectation.sources]

    @cached_property
    def ulps(self) -> Array:
        """Infinite for a NaN."""
        is_nan = exact.is_nan(self.actual) | exact.is_nan(self.right)
        steps = exact.ulps_between(self.actual, self.right)
        if gauge := self.failure.expectation.gauge:  # as its limit counts them: from the true value, in that one's ulps
            true = self.failure.of_calls(gauge.true)[self.mask]
            with np.errstate(all="ignore"):
                error = np.abs(exact.convert(self.actual, FLOAT64) - true) / exact.ulp(true, dtype_of(self.actual))
                steps = np.where(error < 2.0**63, np.ceil(error.astype(np.float64)), steps)
        return np.where(is_nan, np.inf, steps)

    @cached_property
    def are_close(self) -> Array:
        is_near = self.ulps <= most_close_ulps(self.failure.expectation.dtype)
        if exact.is_float(self.actual) and is_near.any():
            return np.asarray(~gross_errors(self.failure)[self.mask])
        return np.asarray(is_near)

    @cached_property
    def are_operands(self) -> Array:
        found = np.zeros(len(self.actual), bool)
        for given in (each for each in self.operands if each is not None and each.size):
            rows = exact.convert(given, self.failure.expectation.dtype).reshape(len(found), -1)
            found |= exact.same_value(rows, self.actual[:, None]).any(axis=1)
        return found

    def unpredicted(self, answers: Collection[str]) -> Failure | None:
        """The failure with only those of these elements that are none of the answers."""
        if ANY in answers:
            return None
        left = ~self.are_operands if OPERAND in answers else np.ones(len(self.actual), bool)
        for most in arguments_of("ulps", answers) if left.any() else ():
            left &= self.ulps > _ULP_MARGIN * int(most)
        for constant in arguments_of("constant", answers) if left.any() else ():
            left &= ~exact.same_value(exact.convert(self.actual, FLOAT64), np.array([float(constant)]))
        wrong = np.zeros_like(self.mask)
        wrong[self.mask] = left
        return self.failure.with_wrong(wrong)

    def share_of_bound(self, index: int) -> float | None:
        """None for an exact op, or where no error at all is allowed."""
        failure, (call, *place) = self.failure, np.unravel_index(np.flatnonzero(self.mask)[index], self.mask.shape)
        allowed = (
            failure.expectation.allowed_at([int(failure.calls[call]), *map(int, place)])
            if failure.expectation.plan.is_approximate
            else []
        )
        shares = (float(each.share_of_bound(self.actual[index : index + 1])[0]) for each in allowed)
        share = min(filter(math.isfinite, shares), default=math.inf)
        return float(f"{share:.3g}") if math.isfinite(share) else None

    def described(self, index: int) -> str:
        """One element, such as `-1.0 for 7.0, at x = 49.0 in float32`."""
        at, expectation = slice(index, index + 1), self.failure.expectation
        got, right = (format_values(each[at])[0] for each in (self.actual, self.right))
        given = [
            f"{name} = {format_values(each[at])[0]}"
            for name, each in zip(expectation.plan.spec.names, self.operands, strict=True)
            if each is not None and each.ndim == 1
        ]
        return f"{got} for {right}{', at ' if given else ''}{', '.join(given)} in {expectation.dtype}"


class AnswerLog:
    """Sums up all the failures that one cause accounts for."""

    def __init__(self) -> None:
        self.worst: WorstError | None = None
        self.spans: dict[tuple[DType, bool], tuple[float, float]] = {}  # of the first operand, by dtype and sign
        self._words: set[str] = set()
        self._ulps = 0
        self._constants: dict[str, set[str]] = {}  # each with some of the right values that it stood for
        self._seen: set[str] = set()  # some wrong values that were operands, or close

    def add_symptom(self, symptom: str) -> None:
        self._words.add(symptom)

    def add(self, elements: WrongElements, is_modelled: bool) -> None:
        if not len(elements.actual):
            return
        self._note_worst(elements)
        if elements.failure.expectation.plan.is_approximate_function:
            self._note_spans(elements)
        if is_modelled:
            self._words.add(MODEL)
        elif elements.actual.dtype == bool:
            self._words.add(ANY)
        elif ANY not in self._words:
            self._sort(elements)

    @property
    def words(self) -> list[str]:
        words, constants = {*self._words, *([f"ulps({self._ulps})"] if self._ulps else [])}, self._constants
        if len(self._seen) < _LEAST_SUPPORT:  # so few were operands, or close, by chance
            words, constants = self._words - {OPERAND}, {each: set[str]() for each in self._seen} | constants
        is_chance = any(
            len(rights) < _LEAST_SUPPORT and each not in _USUAL_CONSTANTS for each, rights in constants.items()
        )
        return joined_answers(words, (f"constant({each})" for each in constants), [ANY] * is_chance)

    def _note_spans(self, elements: WrongElements) -> None:
        expectation = elements.failure.expectation
        given = elements.operands[expectation.plan.spec.promoted[0]]
        numbers = np.zeros(0) if given is None else exact.convert(given, FLOAT64)
        for is_positive in (False, True):
            side = numbers[np.isfinite(numbers) & (numbers > 0 if is_positive else numbers < 0)]
            ends = np.concatenate([side, self.spans.get((expectation.dtype, is_positive), ())])
            if len(ends):
                self.spans[expectation.dtype, is_positive] = float(ends.min()), float(ends.max())

    def _note_worst(self, elements: WrongElements) -> None:
        if self.worst and self.worst.ulps is None:
            return
        are_far = ~elements.are_close
        if elements.failure.expectation.gauge:
            are_far = elements.ulps > most_close_ulps(elements.failure.expectation.dtype)
        index = int(np.argmax(np.where(are_far, elements.ulps, -1) if are_far.any() else elements.ulps))
        ulps, is_close = elements.ulps[index], exact.is_float(elements.actual) and not are_far[index]
        if self.worst is None or (not is_close, ulps) > self.worst.size:
            count = int(ulps) if np.isfinite(ulps) else None
            share, text = elements.share_of_bound(index), elements.described(index)
            text = (f"{count} ulp: {text}" if is_close else text) + (f", {share:g} times the bound" if share else "")
            self.worst = WorstError(text=text, ulps=count, is_close=is_close, share_of_bound=share)

    def _sort(self, elements: WrongElements) -> None:
        left = ~elements.are_operands
        if not left.all():
            self._words.add(OPERAND)
        if left.any() and (close := left & elements.are_close).any():
            self._ulps = max(self._ulps, int(elements.ulps[close].max()))
            left &= ~close
        _sample(self._seen, elements.actual, ~left)
        actual, right = exact.convert(elements.actual[left], FLOAT64), elements.right[left]
        while len(actual) and len(self._constants) <= _MOST_CONSTANTS:
            same = exact.same_value(actual, actual[:1])
            _sample(self._constants.setdefault(repr(float(actual[0])), set()), right, same)
            actual, right = actual[~same], right[~same]
        if len(self._constants) > _MOST_CONSTANTS:
            self._words.add(ANY)


def _sample(seen: set[str], values: Array, which: Array) -> None:
    """Distinct numbers, so that one number in several dtypes counts once."""
    if len(seen) < _LEAST_SUPPORT:
        distinct = np.unique(bits_of(exact.convert(values[which][:256], FLOAT64)))
        seen.update(map(repr, distinct[:_LEAST_SUPPORT].view(np.float64).tolist()))
