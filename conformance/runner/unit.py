"""Do one unit of work: one backend and op."""

import difflib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from conformance.execute.backend import Backend
from conformance.execute.outcome import Outcome
from conformance.generate.domain import Domain
from conformance.generate.profiles import PROFILES
from conformance.generate.program import plainest_case, program
from conformance.generate.sweep import CellSweep
from conformance.judge import known
from conformance.judge.evidence import actual_text
from conformance.judge.lab import Lab
from conformance.judge.probes import answer_of, probes
from conformance.judge.triage import Triage
from conformance.model.case import Case
from conformance.model.dtypes import BY_NAME
from conformance.reference.examples import check_spec
from conformance.result.model import Answer, Cell, CellVerdict, Finding, Fixed, ProbeTable, Sweep
from conformance.runner.bench import Bench, Station
from conformance.runner.driver import Driver
from conformance.runner.findings import finding_of
from conformance.runner.plan import Plan, Unit

# Told the calls judged since it was last told, and what share of its unit is done, where that is known.
Progress = Callable[[int, float], None]


@dataclass
class UnitResult:
    unit: Unit
    cells: list[Cell] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    probes: list[ProbeTable] = field(default_factory=list)
    fixed: list[Fixed] = field(default_factory=list)
    versions: dict[str, str] = field(default_factory=dict)
    flags: dict[str, str] = field(default_factory=dict)
    skipped: str = ""
    error: str = ""


def run_unit(plan: Plan, bench: Bench, unit: Unit, progress: Progress) -> UnitResult:
    """Raises ConformanceError if the backend cannot start, or breaks the protocol."""
    result = UnitResult(unit, skipped=plan.skipped.get(unit.backend, ""))
    station = None if result.skipped else bench.station(plan.backends[unit.backend])
    if station is not None:
        description = station.description
        result.versions, result.flags, result.skipped = description.versions, description.flags, description.skip
    if station is None or result.skipped:
        result.cells = _uniform_cells(plan, unit, "skipped", result.skipped)
    elif not station.has(unit.op):
        result.cells = _uniform_cells(plan, unit, "gap", "the backend has no such op")
    else:
        try:
            _UnitRun(plan, station, result, progress).run()
        finally:
            station.tidy()
    return result


def _uniform_cells(plan: Plan, unit: Unit, verdict: CellVerdict, note: str) -> list[Cell]:
    names = [] if unit.sweep else [name for name in plan.catalog.spec(unit.op).dtypes if name in plan.dtypes]
    return [Cell(op=unit.op, backend=unit.backend, dtype=name, verdict=verdict, note=note) for name in names]


class _UnitRun:
    def __init__(self, plan: Plan, station: Station, result: UnitResult, progress: Progress) -> None:
        self.plan, self.station, self.result, self.unit = plan, station, result, result.unit
        self.backend: Backend = station.backend
        self.domain = station.domain(self.unit.op, self.unit.sweep[:1] if self.unit.sweep else plan.dtypes)
        self.lab = Lab(self.domain, station.spare)
        self.entries = plan.entries(self.backend, self.unit.op)
        self.triage = Triage(self.lab, self.backend.name, self.backend.manifest.hang_seconds, self.entries)
        self.done = 0.0
        self.driver = Driver(station.main, self.triage, lambda calls: progress(calls, self.done))

    def run(self) -> None:
        plan, result = self.plan, self.result
        if self.unit.sweep and not self.domain.dtypes:
            return
        if not self.unit.sweep and self.unit.op not in plan.catalog.own:
            check_spec(plan.catalog.file(self.unit.op))
        passing = self._replay_known()
        sweep = None
        if self.unit.sweep:
            sweep = self._sweep(*self.unit.sweep)
        else:
            domain = self.domain
            self.driver.run(program(domain, self._siblings(), plan.profile, plan.settings.seed))
            saved = [case for case in plan.regressions if case.op == self.unit.op and domain.admits(case)]
            self.driver.run(("regressions", case) for case in saved if domain.reference.cell(case) in domain.dtypes)
            result.probes = self._probe()
            result.fixed = [each for each in passing if each.id not in self.triage.causes]
        # A mixed call may lead to a fault of its other dtype, which the run was not asked about.
        causes = [cause for cause in self.triage.causes.values() if cause.dtypes & set(self.domain.dtypes)]
        result.findings = [finding_of(cause, self.backend, self.domain, plan.catalog) for cause in causes]
        names = (
            [self.unit.sweep[0]]
            if self.unit.sweep
            else [each for each in self.domain.spec.dtypes if each in plan.dtypes]
        )
        result.cells = [self._cell(name, sweep) for name in names]

    def _replay_known(self) -> list[Fixed]:
        """Entries whose cases still fail become causes. The others are returned."""
        passing = []
        for entry in self.entries:
            case = known.stored_case(self.plan.catalog, entry.op, entry.call)
            if not self.domain.admits(case) or not set(entry.dtypes) & {dtype.name for dtype in self.domain.dtypes}:
                continue
            if witness := known.replay(self.lab, self.plan.catalog, entry):
                self.triage.add(known.known_cause(self.lab, entry, witness), "baseline")
            else:
                passing.append(Fixed(id=entry.id, op=entry.op, backend=self.backend.label, summary=entry.summary))
        return passing

    def _siblings(self) -> list[Domain]:
        """The backend's op with the most similar name and the same operands: the likeliest to share a cache."""
        catalog, spec = self.plan.catalog, self.domain.spec
        others = [op for op in catalog.ops if op != spec.op and self.station.has(op)]
        for op in difflib.get_close_matches(spec.op, others, n=3, cutoff=0.3):
            if (catalog.spec(op).names, catalog.spec(op).attributes) == (spec.names, spec.attributes):
                return [self.station.domain(op, self.plan.dtypes)]
        return []

    def _probe(self) -> list[ProbeTable]:
        every_pair = self.plan.profile.whole_grid or not self.domain.cost.compiles
        asked = {id(probe.case): probe for probe in probes(self.domain, every_pair)}
        tables: dict[str, dict[str, Answer]] = defaultdict(dict)

        def record(case: Case, outcome: Outcome) -> None:
            if probe := asked.get(id(case)):
                tables[probe.question][probe.key] = answer_of(self.domain, probe, outcome.runs[0])

        self.driver.watch = record
        self.driver.run(("probes", probe.case) for probe in asked.values())
        return [
            ProbeTable(op=self.unit.op, backend=self.unit.backend, question=name, answers=answers)
            for name, answers in tables.items()
        ]

    def _sweep(self, name: str, part: int, parts: int) -> Sweep | None:
        sweep = CellSweep(self.domain, BY_NAME[name])
        if not sweep.is_possible:
            return None
        # A cause is then put in the terms, and so has the id, that the op's own unit gives it.
        core = program(self.domain, [], PROFILES["quick"], 0)
        self.driver.before_first_failure = partial(Driver(self.station.main, self.triage, lambda _: None).run, core)
        seen = tested = undefined = 0
        for block in sweep.blocks(part, parts):
            skipped = sum(cause.skipped_calls for cause in self.triage.causes.values())
            self.driver.run([("sweep", block.case)] if block.case else [])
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
        calls = self.driver.calls[dtype]
        verdict: CellVerdict = "pass"
        note = ""
        if any(dtype in cause.dtypes for cause in self.triage.causes.values()) and dtype in self.domain.dtypes:
            verdict = "fail"
        elif dtype not in self.domain.claimed:
            verdict, note = "gap", self._probe_gap(name)
        elif self.driver.has_given_up:
            verdict, note = "skipped", "the backend crashed or hung too often to go on"
        elif not calls:
            verdict, note = "gap", "the dialect defines no call that the backend claims"
        cell = Cell(op=self.unit.op, backend=self.unit.backend, dtype=name, verdict=verdict, note=note, sweep=sweep)
        cell.calls, cell.elements = calls, self.driver.elements[dtype]
        return cell

    def _probe_gap(self, name: str) -> str:
        """What the plainest call gives in a dtype that is not claimed. It is shown, and held against nobody."""
        domain = self.domain
        wider = Domain(domain.reference, domain.claims.model_copy(update={"dtypes": (name,)}), domain.cost, [name])
        case = plainest_case(wider, BY_NAME[name])
        if case is None or domain.reference.plan(case).verdict:
            return "not claimed"
        # A spare worker that takes seconds to start is not started just for this.
        lab = self.lab if self.lab.starts_cheaply else Lab(domain, self.station.main)
        failures = lab.run([case])[0]
        return (
            f"not claimed; a plain call gives {actual_text(failures[0])[:160]}"
            if failures
            else "not claimed, though a plain call works"
        )
