"""Do one unit of work on single calls: one backend and op."""

import difflib
import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import takewhile

from conformance.backend.backend import Backend
from conformance.diagnose.cause import Cause
from conformance.diagnose.conditions.models import OtherOption
from conformance.diagnose.error_map import roomier
from conformance.gate.known_faults import KnownFaults
from conformance.gate.tallying import Tallier
from conformance.generate.domain import Domain
from conformance.generate.profiles import PROFILES
from conformance.generate.sources import all_cases, plainest_case, rest_of_grid, sweep_source
from conformance.generate.sweep import CellSweep
from conformance.judge.compare import Judgement
from conformance.judge.experiments import Experiments
from conformance.judge.text import actual_text
from conformance.model.case import Case
from conformance.model.dtypes import BY_NAME, DType
from conformance.portability.lengths import answers_by_length
from conformance.portability.probes import answer_of, probes
from conformance.reference import working_precision
from conformance.reference.examples import check_spec
from conformance.result.model import (
    Answer,
    Cell,
    CellVerdict,
    Finding,
    ProbeTable,
    Sweep,
)
from conformance.result.precision import laxest
from conformance.runner.climb import climb
from conformance.runner.driver import Driver
from conformance.runner.findings import finding_of
from conformance.runner.graphs import calls_of
from conformance.runner.plan import Plan
from conformance.runner.running import RunningBackend
from conformance.runner.unit_result import Progress, UnitResult
from conformance.spec.op import Spec
from conformance.triage.sorting import Triage

_SECONDS_BETWEEN_DRAFTS = 2


class OpRun:
    def __init__(self, plan: Plan, running: RunningBackend, result: UnitResult, progress: Progress) -> None:
        self.plan, self.running, self.result, self.unit = plan, running, result, result.unit
        self.backend: Backend = running.backend
        self.domain = running.domain(self.unit.op, plan.cell_names(self.unit))
        self.experiments = Experiments(self.domain, running.spare)
        known = plan.known(self.backend, self.unit.op)
        self.triage = Triage(self.experiments, self.backend.name, self.backend.manifest.hang_seconds, known)
        self.known_faults = KnownFaults(self.triage, plan.catalog, self.backend, known, plan.baseline)
        self.done = 0.0
        self._progress, self._drafted = progress, time.monotonic()
        self.driver = Driver(running.main, self.triage, self.known_faults.tallier, self._tell)
        self.triage.on_news = partial(self._tell, 0)

    def run(self) -> None:
        plan, result, unit, known_faults = self.plan, self.result, self.unit, self.known_faults
        if unit.sweep and not self.domain.dtypes:
            return
        if not unit.sweep and unit.op not in (*plan.catalog.own, *plan.catalog.functions):
            check_spec(plan.catalog.file(unit.op))
        known_faults.replay()
        sweep = self._sweep(*unit.sweep) if unit.sweep else None
        if not unit.sweep:
            self._run_cases()
        is_compared, is_measured = unit.backend in plan.compared, plan.profile.whole_grid or bool(plan.network)
        if known_faults.audit() and not is_measured and plan.is_gate and not is_compared:
            # What is accepted from this run must hold under every profile, so a fault is measured on the whole grid.
            self.driver.run(rest_of_grid(self.domain))
            is_measured = True
            known_faults.audit()
        for cause in (each for each in known_faults.causes if each.kind == "value" and not each.is_upstream):
            cause.witness.roomier = roomier(self.experiments, cause.witness.failure)
        result.findings = [
            self._finding(cause).model_copy(update=known_faults.measurements(cause) if is_measured else {})
            for cause in known_faults.causes
        ]
        result.cells = [self._cell(name, sweep) for name in plan.cell_names(unit)]
        if not is_compared:
            result.fixed, result.tallies = [] if unit.sweep else known_faults.fixed(), known_faults.tallies()
        if self.driver.has_given_up and not any(cause.is_red for cause in known_faults.causes):
            result.error = f"backend '{unit.backend}' crashed or hung too often in {unit.op} for the rest to be tested"

    def _finding(self, cause: Cause) -> Finding:
        finding = finding_of(cause, self.backend, self.domain, self.plan.catalog)
        return finding.model_copy(update={"compared": self.unit.backend in self.plan.compared})

    def _tell(self, calls: int) -> None:
        """A slow unit sends what it has, which is kept if the run is interrupted."""
        draft = None
        if time.monotonic() - self._drafted > _SECONDS_BETWEEN_DRAFTS:
            cells = [self._cell(each.name, None) for each in self.domain.dtypes if self.driver.seen(each).calls]
            draft = replace(self.result, cells=cells, findings=list(map(self._finding, self.known_faults.causes)))
            self._drafted = time.monotonic()
        self._progress(calls, self.done, draft)

    def _run_cases(self) -> None:
        plan, domain = self.plan, self.domain
        cases = all_cases(domain, self._siblings(), plan.profile, plan.settings.seed)
        self.driver.run(takewhile(lambda _: not self._is_settled(), cases))
        if self._is_settled():
            return
        calls = [each for case in plan.regressions for each in calls_of(self.unit.op, case, self.running)]
        saved = [case for case in calls if domain.admits(case)]
        self.driver.run(("regressions", case) for case in saved if domain.reference.cell(case) in domain.dtypes)
        self.result.probes = [] if domain.spec.program else self._probe()
        if plan.profile.whole_grid:
            climb(self.driver, domain)

    def _is_settled(self) -> bool:
        return self.plan.stops_when_red and any(cause.is_red for cause in self.known_faults.causes)

    def _siblings(self) -> list[Domain]:
        """The backend's op with the most similar name and the same operands: the likeliest to share a cache."""
        catalog, spec = self.plan.catalog, self.domain.spec
        others = [op for op in catalog.ops if op != spec.op and self.running.has(op) and not spec.program]
        others = others if self.domain.budget.has_asides else []
        for op in difflib.get_close_matches(spec.op, others, n=3, cutoff=0.3):
            if op not in catalog.functions and _parameters(catalog.spec(op)) == _parameters(spec):
                sibling = self.running.domain(op, self.plan.dtypes)
                return [] if sibling.claims.domain else [sibling]
        return []

    def _probe(self) -> list[ProbeTable]:
        every_pair = self.plan.profile.whole_grid or self.domain.budget.varies_shapes
        asked = {id(probe.case): probe for probe in probes(self.domain, every_pair)}
        tables: dict[str, dict[str, Answer]] = defaultdict(dict)

        def record(case: Case, judgement: Judgement) -> None:
            if probe := asked.get(id(case)):
                tables[probe.question][probe.key] = answer_of(self.domain, probe, judgement)

        self.driver.watch = record
        self.driver.run(("probes", probe.case) for probe in asked.values())
        is_safe = not any(cause.kind in ("crash", "hang", "state") for cause in self.triage.causes.values())
        for question, key, answer in answers_by_length(Experiments(self.domain, self.running.main)) if is_safe else ():
            tables[question][key] = answer
        return [
            ProbeTable(op=self.unit.op, backend=self.unit.backend, question=name, answers=answers)
            for name, answers in tables.items()
        ]

    def _sweep(self, name: str, part: int, parts: int) -> Sweep | None:
        sweep = CellSweep(self.domain, BY_NAME[name])
        if not sweep.is_possible:
            return None
        # A cause is then put in the terms, and so has the id, that the op's own unit gives it.
        core = all_cases(self.domain, [], PROFILES["quick"], 0)
        uncounted = Driver(self.running.main, self.triage, Tallier(self.experiments, {}), lambda _: None)
        self.driver.before_first_failure = partial(uncounted.run, core)
        source, seen, tested, undefined = sweep_source(part), 0, 0, 0
        for block in sweep.blocks(part, parts):
            skipped = sum(cause.skipped_calls for cause in self.triage.causes.values())
            self.driver.run([(source, block.case)] if block.case else [])
            is_whole = (
                skipped == sum(cause.skipped_calls for cause in self.triage.causes.values())
                and not self.driver.has_given_up
            )
            seen, tested, undefined = (
                seen + block.tuples,
                tested + block.defined * is_whole,
                undefined + block.tuples - block.defined,
            )
            self.done = seen * parts / sweep.total
        return Sweep(
            domain=sweep.description,
            total=sweep.total,
            tested=tested,
            undefined=undefined,
            wrong=self.driver.wrong_elements,
        )

    def _cell(self, name: str, sweep: Sweep | None) -> Cell:
        dtype = BY_NAME[name]
        seen = self.driver.seen(dtype)
        verdict: CellVerdict = "pass"
        note = ""
        if any(dtype in cause.dtypes for cause in self.triage.causes.values()) and dtype in self.domain.dtypes:
            verdict = "fail"
        elif dtype not in self.domain.claimed:
            self.result.gaps[name] = note = "not claimed"
            verdict, note = "gap", "; ".join(filter(None, [note + self._probe_gap(name), self.domain.claims.source]))
        elif self.driver.has_given_up:
            verdict, note = "skipped", "the backend crashed or hung too often to go on"
        elif not seen.calls:
            verdict, note = "gap", "the dialect defines no call that the backend claims"
            self.result.gaps[name] = note
        return Cell(
            op=self.unit.op,
            backend=self.unit.backend,
            dtype=name,
            verdict=verdict,
            calls=seen.calls,
            elements=seen.elements,
            undecided=seen.undecided,
            failing_calls=min(seen.failing_calls, seen.calls),  # an open call can fail too, by a stray write
            open_calls=seen.open_calls,
            signatures=len(seen.signatures),
            distinct_values=seen.distinct_values,
            note=note,
            sweep=sweep,
            accuracy=self.driver.meter.measured(dtype),
            precision=self._precision(dtype),
        )

    def _precision(self, dtype: DType) -> str:
        """A finding may show a coarser one than the dialect allows."""
        causes = [each for each in self.triage.causes.values() if dtype in each.dtypes]
        models = [each for cause in causes for trigger in cause.triggers for each in trigger.of(OtherOption)]
        found = [each.arguments[1] for each in models if each.arguments[0] == working_precision.RULE]
        return laxest([self.driver.strictest.of(dtype), *found])

    def _probe_gap(self, name: str) -> str:
        """What the plainest call gives in a dtype that is not claimed. It is shown, and held against nobody."""
        domain = self.domain
        wider = Domain(domain.reference, domain.claims.model_copy(update={"dtypes": (name,)}), domain.budget, [name])
        case = plainest_case(wider, BY_NAME[name])
        if case is None or domain.reference.plan(case).verdict or not domain.budget.has_asides:
            return ""
        # A spare worker that takes seconds to start is not started just for this.
        experiments = (
            self.experiments if self.experiments.budget.restarts_freely else Experiments(domain, self.running.main)
        )
        failures = experiments.run([case])[0]
        return f"; a plain call gives {actual_text(failures[0])[:160]}" if failures else ", though a plain call works"


def _parameters(spec: Spec) -> tuple[object, ...]:
    return spec.names, spec.attributes, spec.signature.operands, len(spec.outputs)
