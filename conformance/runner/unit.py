"""Do one unit of work: one backend and op."""

import difflib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile

from conformance.backend.backend import Backend
from conformance.diagnose.conditions.models import OtherOption
from conformance.diagnose.error_map import roomier
from conformance.gate.coverage import lost_in_unit, reach_of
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
from conformance.names import GRAPH, USUAL
from conformance.portability.lengths import answers_by_length
from conformance.portability.probes import answer_of, probes
from conformance.reference import working_precision
from conformance.reference.examples import check_spec
from conformance.result.model import (
    Answer,
    Cell,
    CellVerdict,
    Claimed,
    Finding,
    Fixed,
    ProbeTable,
    Sweep,
    Tallied,
    Untested,
)
from conformance.result.precision import laxest
from conformance.runner.climb import climb
from conformance.runner.driver import Driver
from conformance.runner.findings import finding_of
from conformance.runner.graph_unit import GraphRun, graph_judge
from conformance.runner.graphs import calls_of
from conformance.runner.plan import Plan, Unit
from conformance.runner.references import left_out
from conformance.runner.running import BackendCache, RunningBackend
from conformance.spec.op import Spec
from conformance.triage.sorting import Triage

# Told the calls judged since it was last told, and what share of its unit is done, where that is known.
Progress = Callable[[int, float], None]


@dataclass
class UnitResult:
    unit: Unit
    cells: list[Cell] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    probes: list[ProbeTable] = field(default_factory=list)
    fixed: list[Fixed] = field(default_factory=list)
    untested: list[Untested] = field(default_factory=list)
    claimed: Claimed | None = None
    tallies: Tallied | None = None
    versions: dict[str, str] = field(default_factory=dict)
    flags: dict[str, str] = field(default_factory=dict)
    gaps: dict[str, str] = field(default_factory=dict)  # by dtype: why
    skipped: str = ""
    left_out: str = ""  # a call that the op's reference takes, and for which it could not be traced
    error: str = ""


def run_unit(plan: Plan, backends: BackendCache, unit: Unit, progress: Progress) -> UnitResult:
    """Raises ConformanceError if the backend cannot start, or breaks the protocol."""
    result = UnitResult(unit, skipped=plan.skipped.get(unit.backend, ""))
    running = None if result.skipped else backends.running(plan.every_backend[unit.backend])
    if running is not None:
        description = running.description
        result.versions, result.flags, result.skipped = description.versions, description.flags, description.skip
    if running is None or result.skipped:
        result.cells = _uniform_cells(plan, unit, "skipped", result.skipped)
        return result
    if unit.op == GRAPH:
        _run_graphs(plan, running, result, progress)
        return result
    if lack := running.why_not(unit.op):
        result.cells = _uniform_cells(plan, unit, "gap", lack)
        result.gaps = {cell.dtype: lack for cell in result.cells}
    else:
        try:
            running.warm_up(unit.op, _cell_names(plan, unit))
            _UnitRun(plan, running, result, progress).run()
        finally:
            running.tidy()
        result.left_out = left_out(plan.references, unit.op)
    if not unit.sweep and unit.backend in plan.backends:
        _check_coverage(plan, running, result)
    return result


def _run_graphs(plan: Plan, running: RunningBackend, result: UnitResult, progress: Progress) -> None:
    if (judge := graph_judge(plan, running)) is None:
        result.cells = _uniform_cells(plan, result.unit, "gap", "it has none of the ops, or its worker takes no graphs")
        return
    run = GraphRun(plan, running, judge, result.unit)
    try:
        run.run(progress)
        result.cells, result.findings, result.fixed = run.cells(), run.findings(), run.fixed
    finally:
        running.tidy()


def _parameters(spec: Spec) -> tuple[object, ...]:
    return spec.names, spec.attributes, spec.signature.operands, len(spec.outputs)


def _cell_names(plan: Plan, unit: Unit) -> list[str]:
    chosen = unit.sweep[:1] if unit.sweep else unit.dtypes or plan.dtypes
    return [name for name in (USUAL if unit.op == GRAPH else plan.catalog.spec(unit.op).dtypes) if name in chosen]


def _uniform_cells(plan: Plan, unit: Unit, verdict: CellVerdict, note: str) -> list[Cell]:
    names = [] if unit.sweep else _cell_names(plan, unit)
    return [Cell(op=unit.op, backend=unit.backend, dtype=name, verdict=verdict, note=note) for name in names]


def _check_coverage(plan: Plan, running: RunningBackend, result: UnitResult) -> None:
    label, name, op = result.unit.backend, running.backend.name, result.unit.op
    # To stop claiming a kernel that is known to be missing loses nothing.
    entries = (
        each for each in plan.baseline.findings if (each.backend, each.op, each.kind) == (name, op, "missing-kernel")
    )
    dtypes = set(plan.dtypes) - {dtype for each in entries if not each.triggers for dtype in each.dtypes}
    tested = [each for each in plan.baseline.tested.get(name, {}).get(op, ()) if each in dtypes]
    old, new = plan.baseline.reaches(name).get(op) if tested else None, None
    if any(cell.verdict != "gap" for cell in result.cells):
        new = reach_of(running.domain(op, plan.dtypes))
        result.claimed = Claimed(op=op, backend=label, reach=new, outdated=bool(tested) and old is None)
    result.untested = lost_in_unit(label, op, tested, result.cells, result.gaps, old, new)


class _UnitRun:
    def __init__(self, plan: Plan, running: RunningBackend, result: UnitResult, progress: Progress) -> None:
        self.plan, self.running, self.result, self.unit = plan, running, result, result.unit
        self.backend: Backend = running.backend
        self.domain = running.domain(self.unit.op, _cell_names(plan, self.unit))
        self.experiments = Experiments(self.domain, running.spare)
        known = plan.known(self.backend, self.unit.op)
        self.triage = Triage(self.experiments, self.backend.name, self.backend.manifest.hang_seconds, known)
        self.known_faults = KnownFaults(self.triage, plan.catalog, self.backend, known, plan.baseline)
        self.done = 0.0
        self.driver = Driver(
            running.main, self.triage, self.known_faults.tallier, lambda calls: progress(calls, self.done)
        )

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
        is_compared, is_measured = unit.backend in plan.compared, plan.profile.whole_grid
        if known_faults.audit() and not is_measured and plan.is_gate and not is_compared:
            # What is accepted from this run must hold under every profile, so a fault is measured on the whole grid.
            self.driver.run(rest_of_grid(self.domain))
            is_measured = True
            known_faults.audit()
        for cause in (each for each in known_faults.causes if each.kind == "value" and not each.is_upstream):
            cause.witness.roomier = roomier(self.experiments, cause.witness.failure)
        result.findings = [
            finding_of(cause, self.backend, self.domain, plan.catalog).model_copy(
                update={"compared": is_compared, **(known_faults.measurements(cause) if is_measured else {})}
            )
            for cause in known_faults.causes
        ]
        result.cells = [self._cell(name, sweep) for name in _cell_names(plan, unit)]
        if not is_compared:
            result.fixed, result.tallies = [] if unit.sweep else known_faults.fixed(), known_faults.tallies()
        if self.driver.has_given_up and not any(cause.is_red for cause in known_faults.causes):
            result.error = f"backend '{unit.backend}' crashed or hung too often in {unit.op} for the rest to be tested"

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
        if case is None or domain.reference.plan(case).verdict:
            return ""
        # A spare worker that takes seconds to start is not started just for this.
        experiments = (
            self.experiments if self.experiments.budget.restarts_freely else Experiments(domain, self.running.main)
        )
        failures = experiments.run([case])[0]
        return f"; a plain call gives {actual_text(failures[0])[:160]}" if failures else ", though a plain call works"
