"""Decide whether a unit's known faults are still as they were accepted."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from conformance.baseline.tally import PARTIAL, UNSTEADY, Tally
from conformance.diagnose.cause import Cause, Doubt, Witness
from conformance.diagnose.wrong_answers import WrongElements
from conformance.gate.tallying import Key, Tallier
from conformance.generate.sources import CORE_GRID, GRID
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.judge.text import actual_text
from conformance.model.dtypes import BY_NAME
from conformance.result.answers import ANY
from conformance.triage import matching

# An unsteady fault is worse once a count of it in a cell is this many times as high, and this much more.
_GROWTH, _CHANCE = 4, 20
_LEAST_RECURRING = 4  # calls


@dataclass(frozen=True)
class Worsening:
    dtype: str
    text: str
    failure: Failure | None = None


class Audit:
    """`has_fixed`: a fault is gone altogether, so what it masked may show."""

    def __init__(self, experiments: Experiments, tallier: Tallier, has_fixed: bool) -> None:
        self._experiments, self._tallier, self._has_fixed = experiments, tallier, has_fixed
        self._now = tallier.tallies()
        self._pairs: dict[Key, tuple[Tally, Tally]] = {
            key: (accepted, now)
            for key, now in self._now.items()
            if (accepted := tallier.columns[key].accepted) and accepted.cases == now.cases
        }
        self._has_improved = has_fixed or any(
            _is_exact(accepted) and _is_exact(now) and accepted.failing & ~now.failing
            for accepted, now in self._pairs.values()
        )

    @property
    def is_outdated(self) -> bool:
        """Whether the accepted tallies guard less than this run's would."""
        return self._has_improved or any(key not in self._pairs for key in self._now if key[1] in (CORE_GRID, GRID))

    def mark_changes(self, causes: Collection[Cause]) -> None:
        new = [cause for cause in causes if cause.known is None]
        for cause in (each for each in causes if not each.is_red):
            doubts = [each for each in cause.doubts if self._stands(each, new)]
            if doubts:
                _apply(cause, min(doubts, key=lambda each: (each.trigger is None, each.witness.failure.case.weight)))
                # Or else accepting it would leave it red.
                reference, cases = self._experiments.reference, [each.witness.failure.case for each in doubts]
                cause.dtypes |= {
                    reference.cell(each) for each in cases if not matching.touches(cause.dtypes, reference, each)
                }
        # A tally cannot say whose fault a failure is. If anything else is red, it is taken to be that.
        if causes and not any(cause.is_red for cause in causes) and (worse := next(self._worsenings(), None)):
            cause = max(causes, key=lambda each: self._likelihood(each, worse))
            cause.change = worse.text
            cause.dtypes.add(BY_NAME[worse.dtype])
            if worse.failure:
                cause.witness = Witness(worse.failure)

    def _stands(self, doubt: Doubt, new: list[Cause]) -> bool:
        """Not if its source gave the very failures that were accepted, or a new finding accounts for it."""
        pairs = [self._pairs.get(key) for key in self._now if key[1] == doubt.source]
        if pairs and all(pair and _is_exact(pair[0]) and pair[0] == pair[1] for pair in pairs):
            return False
        return doubt.trigger is not None or not any(self._accounts_for(each, doubt.witness.failure) for each in new)

    def _accounts_for(self, cause: Cause, failure: Failure) -> bool:
        """By its trigger, or by its answers: one fault may spoil what another has made."""
        reference, answers = self._experiments.reference, set(cause.log.words) - {ANY}
        return matching.has_trigger(cause, reference, failure) or (
            failure.wrong is not None
            and matching.touches(cause.dtypes, reference, failure.case)
            and WrongElements(reference, failure).unpredicted(answers) is None
        )

    def _worsenings(self) -> Iterator[Worsening]:
        """The most telling first."""
        columns = self._tallier.columns
        newly = [
            (key[0], found)
            for key in self._pairs
            for is_masked, found in columns[key].newly_failing.items()
            if not (is_masked and self._has_fixed)
        ]
        for dtype, failure in sorted(newly, key=lambda each: each[1].case.weight):
            gave = (
                actual_text(failure)
                if failure.wrong is None
                else WrongElements(self._experiments.reference, failure).described(0)
            )
            yield Worsening(dtype, f"a call fails that passed when it was accepted: it gives {gave}", failure)
        unsteady = defaultdict(list)
        for (dtype, source), (accepted, tally) in self._pairs.items():
            other_answers = f"in {dtype}, the {source} now gets other wrong answers than were accepted"
            if accepted.answers == UNSTEADY:
                unsteady[dtype].append((accepted, tally))
                if _has_other_cached_answers(accepted, tally) and not self._has_fixed:
                    yield Worsening(dtype, other_answers)
            elif PARTIAL in (accepted.answers, tally.answers):
                continue
            elif tally.wrong > accepted.wrong:
                counts = f"{tally.wrong:,} wrong elements in {dtype}, where {accepted.wrong:,} were accepted"
                yield Worsening(dtype, f"the {source} now has {counts}")
            elif tally.answers != accepted.answers and tally.failing and not self._has_improved:
                yield Worsening(dtype, other_answers)
        for dtype, pairs in unsteady.items():
            yield from (Worsening(dtype, f"in {dtype}, {text}") for text in _growths(pairs))

    def _likelihood(self, cause: Cause, worse: Worsening) -> tuple[bool, ...]:
        has_trigger = worse.failure is not None and matching.has_trigger(
            cause, self._experiments.reference, worse.failure
        )
        return not cause.is_upstream, has_trigger, BY_NAME[worse.dtype] in cause.dtypes, cause.kind != "state"


def _growths(pairs: list[tuple[Tally, Tally]]) -> Iterator[str]:
    """What has grown beyond chance in one cell's unsteady tallies, each given as accepted and as it is now."""
    was, now = ([pair[side] for pair in pairs] for side in (0, 1))
    measures: dict[str, Callable[[list[Tally]], int]] = {"{:,} calls now fail, where {:,} did": _failing_calls}
    # A race strikes calls of any size by chance. Garbage spoils the same calls each time, so its extent tells.
    recurring = sum((accepted.failing & tally.failing).bit_count() for accepted, tally in pairs)
    if recurring >= max(_LEAST_RECURRING, 0.8 * _failing_calls(was)):
        measures["{:,} elements are now wrong, where {:,} were"] = lambda each: sum(one.wrong for one in each)
        measures["wrong elements now reach {:,} places into a result, where they reached {:,}"] = lambda each: max(
            one.depth for one in each
        )
    for text, measure in measures.items():
        if measure(now) > _GROWTH * measure(was) + _CHANCE:
            yield text.format(measure(now), measure(was))


def _has_other_cached_answers(accepted: Tally, now: Tally) -> bool:
    """After the same earlier calls, and with no call mended."""
    is_comparable = bool(accepted.after) and accepted.after[:1] == now.after[:1]
    return is_comparable and accepted.after != now.after and not accepted.failing & ~now.failing


def _failing_calls(tallies: list[Tally]) -> int:
    return sum(each.failing.bit_count() for each in tallies)


def _is_exact(tally: Tally) -> bool:
    return tally.answers not in (UNSTEADY, PARTIAL)


def _apply(cause: Cause, doubt: Doubt) -> None:
    cause.change = doubt.text
    if doubt.trigger:
        cause.triggers.sort(key=lambda each: each != doubt.trigger)
        cause.insteads.append(None)  # nothing is known of what the entry's own triggers do
    if not cause.witness.earlier:  # without its earlier calls, the doubted one would show nothing
        cause.witness = doubt.witness
