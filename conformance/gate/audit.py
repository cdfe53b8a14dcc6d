"""Decide whether a unit's known faults are still as they were accepted."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from conformance.gate.sheet import Key, Sheet
from conformance.generate.program import CORE_GRID, GRID
from conformance.judge import belonging
from conformance.judge.cause import Cause, Doubt, Witness
from conformance.judge.compare import Failure
from conformance.judge.evidence import actual_text
from conformance.judge.lab import Lab
from conformance.judge.wrong_answers import WrongElements
from conformance.model.dtypes import BY_NAME
from conformance.result.tally import PARTIAL, UNSTEADY, Tally

# An unsteady fault is worse once this many times as many calls fail in a cell, and this many more.
_GROWTH, _CHANCE = 4, 20


@dataclass(frozen=True)
class Worsening:
    dtype: str
    text: str
    failure: Failure | None = None


class Audit:
    """`has_fixed`: a fault is gone altogether, so what it masked may show."""

    def __init__(self, lab: Lab, sheet: Sheet, has_fixed: bool) -> None:
        self._lab, self._sheet, self._has_fixed = lab, sheet, has_fixed
        self._now = sheet.tallies()
        self._pairs: dict[Key, tuple[Tally, Tally]] = {
            key: (accepted, now)
            for key, now in self._now.items()
            if (accepted := sheet.columns[key].accepted) and accepted.cases == now.cases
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
        failure, reference = doubt.witness.failure, self._lab.reference
        return doubt.trigger is not None or not any(belonging.has_trigger(each, reference, failure) for each in new)

    def _worsenings(self) -> Iterator[Worsening]:
        """The most telling first."""
        columns = self._sheet.columns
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
                else WrongElements(self._lab.reference, failure).described(0)
            )
            yield Worsening(dtype, f"a call fails that passed when it was accepted: it gives {gave}", failure)
        was, now = Counter[str](), Counter[str]()
        for (dtype, source), (accepted, tally) in self._pairs.items():
            if accepted.answers == UNSTEADY:
                was[dtype] += accepted.failing.bit_count()
                now[dtype] += tally.failing.bit_count()
            elif PARTIAL in (accepted.answers, tally.answers):
                continue
            elif tally.wrong > accepted.wrong:
                counts = f"{tally.wrong:,} wrong elements in {dtype}, where {accepted.wrong:,} were accepted"
                yield Worsening(dtype, f"the {source} now has {counts}")
            elif tally.answers != accepted.answers and tally.failing and not self._has_improved:
                yield Worsening(dtype, f"in {dtype}, the {source} now gets other wrong answers than were accepted")
        for dtype in (each for each in now if now[each] > _GROWTH * was[each] + _CHANCE):
            yield Worsening(dtype, f"{now[dtype]:,} calls in {dtype} now fail, where {was[dtype]:,} did")

    def _likelihood(self, cause: Cause, worse: Worsening) -> tuple[bool, ...]:
        has_trigger = worse.failure is not None and belonging.has_trigger(cause, self._lab.reference, worse.failure)
        return not cause.is_upstream, has_trigger, BY_NAME[worse.dtype] in cause.dtypes, cause.kind != "state"


def _is_exact(tally: Tally) -> bool:
    return tally.answers not in (UNSTEADY, PARTIAL)


def _apply(cause: Cause, doubt: Doubt) -> None:
    cause.change = doubt.text
    if doubt.trigger:
        cause.triggers.sort(key=lambda each: each != doubt.trigger)
        cause.insteads.append("")  # nothing is known of what the entry's own triggers do
    if not cause.witness.earlier:  # without its earlier calls, the doubted one would show nothing
        cause.witness = doubt.witness
