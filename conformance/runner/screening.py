"""Give each case to all the kernels of a family at once, and sort them into groups that give the same bits.

Only a group that has not failed is judged. One that has is run again by itself, which finds its causes.
"""

import copy
import math
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched, islice

import numpy as np

from conformance import limits
from conformance.gate.tallying import Numbered
from conformance.generate.domain import Domain
from conformance.judge.bulk import judge_all
from conformance.judge.compare import Failure
from conformance.judge.meter import Meter
from conformance.judge.strictest import StrictestPrecision
from conformance.model.case import Case
from conformance.model.dtypes import bits_of
from conformance.reference.expectation import Expectation, Reference
from conformance.runner.driver import batches_of
from conformance.runner.seen import Seen
from conformance.triage.sorting import HANG_CONFIRMATION
from conformance.workers.outcome import Outcome, WorkerLost
from conformance.workers.worker import RestartingWorker

_REPLY_BYTES = limits.SHARED_MEMORY_BYTES // 2
_Answers = tuple[list[int], list[Outcome]]  # some kernels, and what they gave in each case of a batch


@dataclass
class Group:
    members: list[int]
    seen: Seen
    meter: Meter
    strictest: StrictestPrecision
    failure: tuple[str, Failure] | None = None  # the first, with its source


class _SharedReference(Reference):
    """The groups are judged on the same cases, so each expectation is worked out once."""

    def __init__(self, reference: Reference) -> None:
        super().__init__(reference.spec, reference.dialect)
        self.kept: dict[object, Expectation] | None = None

    def expect(self, case: Case) -> Expectation:
        if self.kept is None:
            return super().expect(case)
        # Judging joins and shortens cases, so equal ones are not always one object.
        operands = [(each.form, each.data.dtype, each.data.shape, each.data.tobytes()) for each in case.operands]
        key = case.outputs, *case.attributes.values(), *operands
        return self.kept.get(key) or self.kept.setdefault(key, super().expect(case))


class Screening:
    def __init__(
        self, worker: RestartingWorker, domain: Domain, kernels: int, on_progress: Callable[[int], None]
    ) -> None:
        self._worker, self._domain, self._on_progress = worker, domain, on_progress
        self._reference = reference = _SharedReference(domain.reference)
        self.groups = [
            Group(list(range(kernels)), Seen(domain.dtypes[0]), Meter(reference), StrictestPrecision(reference))
        ]

    def run(self, cases: Iterable[tuple[str, Case]], only_failing: bool = False) -> None:
        """The next batch is made while the worker is busy."""
        batches = batches_of(Numbered(source, self._domain.within_claimed_values(case)) for source, case in cases)
        ready: list[list[Numbered]] = []

        def make_next() -> None:
            ready.extend(islice(batches, 0 if ready else 1))

        def unsettled() -> list[Group]:
            return [each for each in self.groups if (len(each.members) > 1 if each.failure else not only_failing)]

        while unsettled():
            make_next()
            if not ready:
                return
            self._run_batch(ready.pop(), unsettled(), make_next)

    def _run_batch(self, batch: list[Numbered], groups: list[Group], meanwhile: Callable[[], None]) -> None:
        cases, members = [each.case for each in batch], [member for each in groups for member in each.members]
        found = dict[int, _Answers]()
        for same, outcomes in self._answers(batch, members, len(groups), meanwhile):
            digest = _digest(outcomes) if len(same) < len(members) else 0
            found.setdefault(digest, ([], outcomes))[0].extend(same)
        # A group is copied as it splits, before any part of it is judged.
        judged = [
            (self._parted(group, shared), outcomes)
            for group in groups
            for same, outcomes in found.values()
            if (shared := sorted(set(same) & set(group.members)))
        ]
        judged = [(group, outcomes) for group, outcomes in judged if not group.failure]
        self._reference.kept = {} if len(judged) > 1 else None
        for group, outcomes in judged:
            judgements = judge_all(self._reference, list(zip(cases, outcomes, strict=True)), group.meter)
            for each, judgement in zip(batch, judgements, strict=True):
                group.seen.add(each.case, self._reference.leader(each.case), judgement)
                group.strictest.add(each.case, judgement)
                group.failure = group.failure or next(((each.source, one) for one in judgement.failures), None)
        self._reference.kept = None
        self._on_progress(sum(case.count for case in cases) * len(members))

    def _answers(
        self, batch: list[Numbered], members: list[int], groups: int, meanwhile: Callable[[], None]
    ) -> Iterator[_Answers]:
        """A kernel that crashes or hangs becomes a group by itself, and has no answer."""
        cases, worker = [each.case for each in batch], self._worker
        results = sum(case.count * math.prod(self._reference.geometry(case).shape or ()) for case in cases)
        most = max(_REPLY_BYTES // (16 * results * len(self._domain.spec.outputs) + 1), 1)  # two runs of 8 bytes
        waiting = [members] if groups <= most else [list(each) for each in batched(members, most, strict=False)]
        while waiting:
            if not (asked := waiting.pop()):
                continue
            try:
                patience = worker.current.backend.manifest.hang_seconds * HANG_CONFIRMATION
                outcomes = worker.current.run(cases, patience, meanwhile=meanwhile, members=asked)
            except WorkerLost as loss:
                self._set_apart(batch[loss.case], loss)
                waiting.append([each for each in asked if each != loss.member])
                continue
            parts = [[each, *each.alike] for each in outcomes]
            if len(asked) > most and any(r.ending == "invalid" for own in parts for e in own for r in e.every_run):
                waiting += map(list, batched(asked, most, strict=False))  # there was no room for all their results
                continue
            chosen: dict[int, list[int]] = {member: [] for member in asked}
            for own in parts:
                for at, member in ((at, member) for at, each in enumerate(own) for member in each.members):
                    chosen[member].append(at)
            alike: dict[tuple[int, ...], list[int]] = {}
            for member, places in chosen.items():
                alike.setdefault(tuple(places), []).append(member)
            yield from ((same, [own[at] for own, at in zip(parts, key, strict=True)]) for key, same in alike.items())

    def _set_apart(self, lost: Numbered, loss: WorkerLost) -> None:
        group = self._parted(next(each for each in self.groups if loss.member in each.members), [loss.member])
        expectation, calls = self._reference.expect(lost.case), np.array([loss.call])
        failure = Failure(lost.case, expectation, loss.ending, calls, None, None, loss.text, loss.detail)
        group.failure = group.failure or (lost.source, failure)

    def _parted(self, group: Group, members: list[int]) -> Group:
        """The group of just those of its members."""
        if len(members) == len(group.members):
            return group
        group.members = [each for each in group.members if each not in members]
        own = replace(group, members=members)
        if not group.failure:
            own.seen, own.meter, own.strictest = forked(group.seen), forked(group.meter), forked(group.strictest)
        self.groups.append(own)
        return own


def forked[Record](record: Record) -> Record:
    """With its own containers, and the same reference and readings in them."""

    def copied(value: object) -> object:
        if isinstance(value, dict):
            return type(value)({key: copied(each) for key, each in value.items()})
        return copy.copy(value) if isinstance(value, list | set | np.ndarray) else value

    other = copy.copy(record)
    vars(other).update({name: copied(value) for name, value in vars(record).items()})
    return other


def _digest(outcomes: Sequence[Outcome]) -> int:
    """A refusal names its kernel, so its words are left out."""
    digest = 0
    for outcome in outcomes:
        digest = zlib.crc32(repr(outcome.effects).encode(), digest)
        for run in outcome.every_run:
            said = run.text.rpartition(" ")[2] if run.ending == "refused" else run.text
            digest = zlib.crc32(f"{run.first} {run.count} {run.ending} {run.is_second} {said}".encode(), digest)
            digest = digest if run.values is None else zlib.crc32(bits_of(run.values).data, digest)
    return digest
