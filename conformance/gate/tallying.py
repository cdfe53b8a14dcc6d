"""Count, call by call, what fails in a unit, and keep a call that fails now and did not when it was accepted."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from conformance.baseline.tally import MOST_CALLS, PARTIAL, UNSTEADY, Tally
from conformance.diagnose.cause import Known
from conformance.diagnose.confirm import fails_steadily
from conformance.diagnose.state import shows
from conformance.generate.sources import CLIMB
from conformance.judge.compare import LOSSES, Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case
from conformance.model.dtypes import Array
from conformance.triage import matching

Key = tuple[str, str]  # a cell's dtype, and a source of cases
_SAMPLES = 16  # of a case's values, for its digest
_MOST_RETRIES = 300


@dataclass
class Column:
    """One source's calls in one cell, numbered in the order in which they are generated."""

    accepted: Tally | None
    calls: int = 0
    cases: int = 0
    history: int = 0  # a digest of all the unit's cases, up to its own last
    wrong: int = 0
    from_start: int = 0  # how far the wrong elements reach into their results
    from_end: int = 0
    answers: int = 0
    failing: Array = field(default_factory=lambda: np.zeros(MOST_CALLS, bool))
    is_partial: bool = False
    # The smallest call that fails now and passed then, by whether a fault that is gone may have masked its failure.
    newly_failing: dict[bool, Failure] = field(default_factory=dict)

    def __post_init__(self) -> None:
        bits = (self.accepted.failing if self.accepted else -1) & (1 << MOST_CALLS) - 1
        self._packed = np.frombuffer(bits.to_bytes(MOST_CALLS // 8, "little"), np.uint8)

    def passed_before(self, numbers: Array) -> Array:
        return np.asarray(self._packed[numbers >> 3] >> (numbers & 7) & 1 == 0)


@dataclass(frozen=True, slots=True)
class Numbered:
    """Calls on their way to the worker. Those that triage has edited have no column."""

    source: str
    case: Case
    column: Column | None = None
    numbers: range | Array = range(0)

    def only(self, calls: Array) -> Numbered:
        return Numbered(self.source, self.case.calls(calls), self.column, self.numbers_of(calls))

    def numbers_of(self, calls: Array) -> Array:
        if self.column is None:
            return calls
        return np.asarray(calls + self.numbers.start if isinstance(self.numbers, range) else self.numbers[calls])

    def note_skipped(self, calls: Array) -> None:
        """Nothing is known of such calls, so they count as failing."""
        if self.column:
            self.column.failing[self.numbers_of(calls)] = self.column.is_partial = True


class Tallier:
    def __init__(self, experiments: Experiments, accepted: dict[Key, Tally]) -> None:
        self.columns: dict[Key, Column] = {}
        self.is_steady = True
        self.has_cache = False  # it is unsteady only in that earlier calls matter
        self.gone: list[Known] = []  # entries whose cases pass now
        self._experiments = experiments
        self._accepted = accepted
        self._was_unsteady = any(each.answers == UNSTEADY for each in accepted.values())
        self._retries = self._history = 0

    def number(self, source: str, case: Case) -> Numbered:
        if source == CLIMB:
            return Numbered(source, case)
        if case.op != self._experiments.spec.op:
            self._history = zlib.crc32(case.op.encode(), self._history)
            return Numbered(source, case)
        leader = self._experiments.reference.leader(case)
        key = leader.dtype.name, source
        column = self.columns.get(key) or self.columns.setdefault(key, Column(self._accepted.get(key)))
        first, column.calls = column.calls, column.calls + case.count
        sample = leader.data.flat[:: leader.data.size // _SAMPLES + 1].tobytes()
        column.cases = zlib.crc32(b"%d %d %b" % (case.count, case.weight, sample), column.cases)
        column.history = self._history = zlib.crc32(b"%d" % column.cases, self._history)
        return Numbered(source, case, column if column.calls <= MOST_CALLS else None, range(first, column.calls))

    def record(self, made: Numbered, failure: Failure) -> None:
        column = made.column
        if column is None:
            return
        numbers = made.numbers_of(failure.calls)
        column.failing[numbers] = True
        column.is_partial |= failure.symptom in LOSSES
        column.wrong += failure.wrong_elements
        if failure.wrong is not None:
            places = failure.wrong.any(axis=0).reshape(-1)
            column.from_start = max(column.from_start, len(places) - int(places[::-1].argmax()))
            column.from_end = max(column.from_end, len(places) - int(places.argmax()))
        for part in (failure.symptom.encode(), numbers.astype(np.int64).tobytes(), *_wrong_bytes(failure)):
            column.answers = zlib.crc32(part, column.answers)
        if (is_new := column.passed_before(numbers)).any():
            self._note_new(column, failure.only(is_new))

    def check_steadiness(self, failures: Sequence[Failure]) -> None:
        """Stale memory, a race or a cache would make a digest differ from run to run, with nothing changed."""
        if self.is_steady and self._experiments.budget.varies_shapes:
            self.is_steady = self._experiments.fail_alike(failures)

    def tallies(self) -> dict[Key, Tally]:
        return {key: self._tally(key[1], each) for key, each in self.columns.items() if each.calls <= MOST_CALLS}

    def _tally(self, source: str, column: Column) -> Tally:
        failing = int.from_bytes(np.packbits(column.failing, bitorder="little").tobytes(), "little")
        answers = PARTIAL if column.is_partial else f"{column.answers:08x}" if failing else ""
        counts = column.wrong, min(column.from_start, column.from_end)
        is_cached = self.has_cache and failing and not column.is_partial
        after = (f"{column.history:08x}", answers) if is_cached else ()
        return Tally(source, f"{column.cases:08x}", *counts, answers if self.is_steady else UNSTEADY, failing, after)

    def _note_new(self, column: Column, failure: Failure) -> None:
        is_masked = np.zeros(len(failure.calls), bool)
        for trigger in (trigger for known in self.gone for trigger in known.triggers):
            is_masked |= matching.triggered(trigger, self._experiments.reference, failure.failing)
        for masked in set(is_masked.tolist()):
            kept = column.newly_failing.get(masked)
            is_smaller = kept is None or failure.case.weight < kept.case.weight * failure.case.count
            if is_smaller and (call := self._confirmed(failure.only(is_masked == masked))):
                column.newly_failing[masked] = call

    def _confirmed(self, failure: Failure) -> Failure | None:
        """An unsteady fault fails in other calls each time. One that fails by itself, always alike, is not of it."""
        experiments = self._experiments
        if not self._was_unsteady and failure.symptom not in LOSSES:
            return experiments.single(failure)
        if self._retries >= _MOST_RETRIES:
            return None
        if failure.symptom in LOSSES:
            # It may have been only slow, or have died of what an earlier call did.
            self._retries += _MOST_RETRIES // 3 if experiments.budget.is_dear(failure.symptom) else 1
            return shows(experiments, [], experiments.single(failure).case, failure.symptom)
        if not experiments.fail_alike([failure.only(slice(1))]):
            return None
        self._retries += 1
        return alone if fails_steadily(experiments, alone := experiments.single(failure)) else None


def _wrong_bytes(failure: Failure) -> list[bytes]:
    """The words of an error are left out, since they vary between releases."""
    actual = failure.actual
    if actual is None:
        return []
    if failure.wrong is None:
        return [f"{actual.dtype.name} {actual.shape}".encode(), actual.tobytes()]
    return [np.packbits(failure.wrong).tobytes(), actual[failure.wrong].tobytes()]
