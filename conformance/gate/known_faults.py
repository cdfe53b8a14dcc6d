"""One unit's dealings with the baseline: replay its entries, audit them, and measure what `accept` would record."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from conformance.backend.backend import Backend
from conformance.backend.cpu import vector_unit
from conformance.baseline.model import Baseline
from conformance.baseline.tally import KERNELS, kernels_in, parse_tally
from conformance.diagnose.borders import passing_neighbours
from conformance.diagnose.cause import Cause, Doubt, Known, Witness
from conformance.diagnose.confirm import fails_steadily
from conformance.diagnose.state import keeps_operands
from conformance.gate.audit import Audit
from conformance.gate.tallying import Tallier
from conformance.judge.compare import LOSSES
from conformance.judge.text import actual_text
from conformance.model.case import Case
from conformance.result.answers import ANY
from conformance.result.dtype_lists import dtype_key
from conformance.result.model import Fixed, Tallied
from conformance.spec.calls import parse_stored
from conformance.spec.catalog import Catalog
from conformance.triage import matching
from conformance.triage.doubts import is_predicted
from conformance.triage.evidence import stored_call
from conformance.triage.known import known_cause, replay
from conformance.triage.sorting import Triage

BASELINE = "baseline"  # as a source of cases


def machine_of(backend: Backend) -> str:
    return (Path(backend.emulator[0]).name if backend.emulator else vector_unit()) + (
        f"@{backend.env.name}" if backend.env else ""
    )


def accepted_tallies(baseline: Baseline, backend: Backend, op: str, kernel: str) -> list[tuple[str, tuple[str, ...]]]:
    """Each with its dtype. `kernel` is one of a family, or empty."""
    machines = defaultdict(list)
    for key, dtypes in baseline.tallies.get(backend.name, {}).get(op, {}).items():
        for dtype, texts in dtypes.items():
            if kernel in (kernels_in(texts) or [""]):
                machines[key.rpartition(" ")[0] if kernel else key].append((dtype, texts))
    # Another machine's are the best there is, until a run on this one is accepted.
    return machines.get(machine_of(backend)) or next(iter(machines.values()), [])


class KnownFaults:
    def __init__(
        self, triage: Triage, catalog: Catalog, backend: Backend, known: Sequence[Known], baseline: Baseline
    ) -> None:
        self._triage, self._experiments, self._catalog, self._label = triage, triage.experiments, catalog, backend.label
        self._known, self._kernels = known, backend.stands_for
        self._still_passes: dict[str, list[Case]] = defaultdict(list)
        self._machine = machine_of(backend)
        rows = accepted_tallies(baseline, backend, self._experiments.spec.op, "".join(self._kernels[:1]))
        lines = ((dtype, text) for dtype, texts in rows for text in texts if not text.startswith(KERNELS))
        accepted = {(dtype, tally.source): tally for dtype, text in lines for tally in [parse_tally(text)]}
        self.tallier = Tallier(self._experiments, accepted)
        self._is_outdated = False

    @property
    def causes(self) -> list[Cause]:
        """A mixed call may lead to a fault of its other dtype, which the run was not asked about."""
        return [cause for cause in self._triage.causes.values() if cause.dtypes & set(self._experiments.domain.dtypes)]

    def replay(self) -> None:
        """Entries whose cases still fail become causes."""
        experiments, chosen, causes = self._experiments, [], []
        for known in self._known:
            case = parse_stored(self._catalog, known.entry.op, known.entry.call)
            if experiments.domain.admits(case) and known.dtypes & set(experiments.domain.dtypes):
                witness = replay(experiments, self._catalog, known.entry)
                cause = known_cause(experiments, known, witness) if witness else None
                if self.has_the_case_of(known):
                    chosen.append(known)
                    causes.append(cause)
                elif cause and cause.is_replayed:  # or else it has a case of its own, which the run will find
                    self._triage.add(cause, BASELINE)
        unchanged = [known for known, cause in zip(chosen, causes, strict=True) if cause and cause.is_replayed]
        for known, cause in zip(chosen, causes, strict=True):
            # Once its own fault is mended, an entry's case may go on failing for another's.
            if cause and (
                cause.is_replayed
                or not any(is_predicted(experiments, each, cause.witness.failure) for each in unchanged)
            ):
                self._triage.add(cause, BASELINE)
            else:
                self.tallier.gone.append(known)
        for known in chosen:
            self._replay_neighbours(known)

    def has_the_case_of(self, known: Known) -> bool:
        """An entry of a family keeps the case of just one kernel."""
        return not self._kernels or known.entry.kernels[0] in self._kernels

    def audit(self) -> bool:
        """Marks the known faults that have changed, and says whether the unit is red."""
        experiments, own = self._experiments, [cause for cause in self.causes if not cause.is_upstream]
        unsteady = [cause for cause in self.causes if cause.kind == "state" or not cause.witness.is_steady]
        if own and unsteady and experiments.budget.restarts_freely:
            self.tallier.has_cache = all(keeps_operands(experiments, cause.witness) for cause in unsteady)
        audit = Audit(self._experiments, self.tallier, has_fixed=any(not each.upstream for each in self.fixed()))
        audit.mark_changes(self.causes)
        self._is_outdated = audit.is_outdated
        return any(cause.is_red for cause in self.causes)

    def fixed(self) -> list[Fixed]:
        return [
            Fixed(id=entry.id, op=entry.op, backend=self._label, summary=entry.summary, upstream=known.is_upstream)
            for known in self.tallier.gone
            if (entry := known.entry).id not in self._triage.causes
        ]

    def measurements(self, cause: Cause) -> dict[str, Any]:
        """The fields of its finding that need the whole grid to have been run."""
        experiments, minimal = self._experiments, cause.witness.failure
        passes = list(self._still_passes[cause.id])
        trigger = next(
            (each for each in cause.triggers if matching.predicts(each, experiments.reference, minimal)), None
        )
        if trigger and cause.witness.is_steady and cause.kind != "state" and (cause.is_red or not passes):
            passes += [] if cause.is_upstream else passing_neighbours(experiments, minimal, trigger.conditions)
        calls = {str(call.model_dump()): call for call in (stored_call(self._catalog, case) for case in passes)}
        answers = cause.log.words or [ANY if minimal.symptom == "value" else minimal.symptom]
        return {"answers": answers, "passes": list(calls.values())}

    def tallies(self) -> Tallied | None:
        """Only for faults that are, or may become, the baseline's."""
        if all(cause.is_upstream for cause in self.causes):
            return None
        dtypes = defaultdict(list)
        for (dtype, _), tally in sorted(self.tallier.tallies().items(), key=lambda item: dtype_key(item[0][0])):
            dtypes[dtype].append(str(tally))
        op, machine = self._experiments.spec.op, self._machine
        if self._kernels:
            names = " ".join(sorted(self._kernels))
            machine += f" {zlib.crc32(names.encode()):08x}"
            dtypes = defaultdict(list, {dtype: [KERNELS + names, *texts] for dtype, texts in dtypes.items()})
        return Tallied(op=op, backend=self._label, machine=machine, dtypes=dtypes, outdated=self._is_outdated)

    def _replay_neighbours(self, known: Known) -> None:
        experiments, entry = self._experiments, known.entry
        for case in filter(
            experiments.domain.admits, (parse_stored(self._catalog, entry.op, each) for each in entry.passes)
        ):
            failure = next(iter(experiments.run([case])[0]), None)
            if failure is None or not (failure.symptom in LOSSES or fails_steadily(experiments, failure)):
                self._still_passes[entry.id].append(case)
                continue
            self._triage.examine([(BASELINE, failure)])
            if cause := self._triage.causes.get(entry.id):
                text = f"a call just outside it passed, and now gives {actual_text(failure)}"
                cause.doubts.append(Doubt(BASELINE, text, Witness(failure)))
