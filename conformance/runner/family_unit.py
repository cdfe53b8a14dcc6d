"""Do one unit of work on an op that has families of kernels. Each behaviour gives one finding."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from conformance.backend.compiled import narrowed
from conformance.backend.kernel import DeclaredKernel
from conformance.diagnose.cause import Cause
from conformance.diagnose.conditions.values import OfValues
from conformance.diagnose.instead import in_common
from conformance.gate.known_faults import accepted_tallies
from conformance.generate.domain import Domain
from conformance.generate.sources import all_cases, rest_of_grid, sweep_source
from conformance.generate.sweep import CellSweep
from conformance.model.case import Case
from conformance.result.combine import combine_cells, combine_findings
from conformance.result.kernel_names import kernels_phrase
from conformance.result.model import Cell, Finding, Fixed, ProbeTable, Sweep
from conformance.runner.climb import climb
from conformance.runner.graphs import calls_of
from conformance.runner.kernel_unit import KernelRun
from conformance.runner.plan import Plan
from conformance.runner.running import RunningBackend
from conformance.runner.screening import Group, Screening, forked
from conformance.runner.unit_result import Progress, UnitResult


class FamilyRun:
    def __init__(self, plan: Plan, running: RunningBackend, result: UnitResult, progress: Progress) -> None:
        self.plan, self.running, self.result, self.unit = plan, running, result, result.unit
        self.backend, self.progress = running.backend, progress
        self.known = [each for each in plan.known(self.backend, self.unit.op) if each.entry.kernels]
        self.swept: Sweep | None = None
        self._parts: list[UnitResult] = []

    def run(self) -> None:
        names = self.plan.cell_names(self.unit)
        for kernel in (each for each in self.backend.kernels[self.unit.op] if each.dtype in names):
            family = self.running.family(kernel)
            if not family.kernels or self._run_family(kernel, family.kernels):
                self.result.families.append(family)
            if not family.kernels:
                cell = self._cell(kernel.dtype, verdict="skipped", note=next(iter(family.skipped.values())))
                self._parts.append(UnitResult(self.unit, [cell]))
        self._sum_up()

    def _run_family(self, kernel: DeclaredKernel, symbols: list[str]) -> bool:
        """Whether it claims any call."""
        plan = self.plan
        with self.running.changed_to(narrowed(self.backend, kernel, symbols)) as running:
            domain = running.domain(self.unit.op, [kernel.dtype])
            if not domain.dtypes:
                return False
            screening = Screening(running.main, domain, len(symbols), lambda calls: self.progress(calls, 0))
            screening.run(self._cases(running, domain))
            listed = {name for each in self.known for name in each.entry.kernels}
            failing = {symbols[member] for each in screening.groups if each.failure for member in each.members}
            if failing - listed and plan.is_gate and not plan.profile.whole_grid:
                # What is accepted is measured on the whole grid, so those that share it must agree there too.
                screening.run(rest_of_grid(domain), only_failing=True)
        for group in sorted(screening.groups, key=lambda each: (not each.failure, each.members)):
            for alike in self._by_baseline([symbols[each] for each in group.members]):
                part = UnitResult(replace(self.unit, dtypes=(kernel.dtype,)))
                with self.running.changed_to(narrowed(self.backend, kernel, alike)) as running:
                    _GroupRun(self, running, part, group).run()
                self._parts.append(part)
        return True

    def _cases(self, running: RunningBackend, domain: Domain) -> Iterator[tuple[str, Case]]:
        plan = self.plan
        if not self.unit.sweep:
            yield from all_cases(domain, [], plan.profile, plan.settings.seed)
            saved = (each for case in plan.regressions for each in calls_of(self.unit.op, case, running))
            yield from (("regressions", each) for each in saved if domain.admits(each))
            return
        (_, part, parts), sweep = self.unit.sweep, CellSweep(domain, domain.dtypes[0])
        self.swept = None
        if sweep.is_possible:
            self.swept = Sweep(domain=sweep.description, total=sweep.total, tested=0, wrong=0)
            for block in sweep.blocks(part, parts):
                self.swept.tested += block.defined
                self.swept.undefined += block.tuples - block.defined
                yield from [(sweep_source(part), block.case)] if block.case else []

    def _by_baseline(self, symbols: list[str]) -> list[list[str]]:
        """Kernels that agree now are held to what was accepted of each."""
        alike = defaultdict(list)
        for name in symbols:
            entries = tuple(each.entry.id for each in self.known if name in each.entry.kernels)
            tallies = accepted_tallies(self.plan.baseline, self.backend, self.unit.op, name) if entries else []
            alike[entries, *tallies].append(name)
        return list(alike.values())

    @property
    def has_probes(self) -> bool:
        return any(part.probes for part in self._parts)

    def draft(self, part: UnitResult) -> UnitResult:
        parts = [*self._parts, part]
        findings = combine_findings(each for one in parts for each in one.findings)
        return replace(self.result, cells=combine_cells(e for one in parts for e in one.cells), findings=findings)

    def _sum_up(self) -> None:
        result, parts = self.result, self._parts
        cells = defaultdict(list)
        for cell in (each for part in parts for each in part.cells):
            cells[cell.dtype].append(cell)
        for name in self.plan.cell_names(self.unit):
            (cell,) = combine_cells(cells[name] or [self._cell(name, verdict="gap", note="not claimed")])
            if sweeps := [each.sweep for each in cells[name] if each.sweep]:
                least = min(sweeps, key=lambda each: (each.tested + each.undefined) / each.total)
                cell.sweep = least.model_copy(update={"wrong": sum(each.wrong for each in sweeps)})
            result.cells += [cell] if cells[name] or not self.unit.sweep else []
            result.gaps |= {name: cell.note} if cell.verdict == "gap" else {}
        result.findings = list(map(self._named, combine_findings(e for part in parts for e in part.findings)))
        result.probes = [each for part in parts for each in part.probes]
        result.kernel_tallies = [part.tallies for part in parts if part.tallies]
        result.error = next((part.error for part in parts if part.error), "")
        if not self.unit.sweep and self.unit.backend in self.plan.backends:
            result.fixed = list(self._fixed())
        if self.unit.sweep:
            result.families = []  # the op's own unit tells of them

    def _named(self, finding: Finding) -> Finding:
        """With its kernels in its sentence, and held against those of its entry."""
        entry = next((each.entry for each in self.known if each.entry.id == finding.id), None)
        families, changes = self.result.families, dict[str, object]()
        if entry and (gained := [each for each in finding.kernels if each not in entry.kernels]):
            changes = {"change": f"it now shows in {kernels_phrase(gained, families)} too", "reason": entry.reason}
        if entry and not self.unit.sweep:
            changes["mended"] = [each for each in self._shown_sound(entry.kernels) if each not in finding.kernels]
        if not (entry and finding.summary == entry.summary and set(finding.kernels) == set(entry.kernels)):
            subject, _, symptom = finding.summary.partition(": ")
            dtypes = " and ".join(finding.dtypes)
            changes["summary"] = f"{dtypes} in {kernels_phrase(finding.kernels, families)}: {symptom or subject}"
        return finding.model_copy(update=changes)

    def _shown_sound(self, kernels: tuple[str, ...]) -> list[str]:
        """Those in which this run would have seen an accepted fault, and those that are gone."""
        tested = {name for each in self.result.families for name in each.kernels if self.plan.profile.whole_grid}
        declared = {name for each in self.backend.kernels[self.unit.op] for name in each.symbols}
        return [each for each in kernels if each in tested or each not in declared]

    def _fixed(self) -> Iterator[Fixed]:
        found = {each.id for each in self.result.findings}
        for known in (each for each in self.known if each.entry.id not in found):
            entry, label = known.entry, self.unit.backend
            if len(self._shown_sound(entry.kernels)) == len(entry.kernels):
                yield Fixed(id=entry.id, op=entry.op, backend=label, summary=entry.summary, upstream=known.is_upstream)

    def _cell(self, dtype: str, **fields: str) -> Cell:
        return Cell.model_validate({"op": self.unit.op, "backend": self.unit.backend, "dtype": dtype, **fields})


class _GroupRun(KernelRun):
    """One kernel, for all that gave the same bits. If those were right, the cases are not made again."""

    def __init__(self, family: FamilyRun, running: RunningBackend, result: UnitResult, group: Group) -> None:
        self._family, self._group, self._kernels = family, group, list(running.backend.stands_for)
        self._shared: tuple[int, int] | None = None  # the calls and elements that each of them had

        def progress(calls: int, done: float, draft: UnitResult | None = None) -> None:
            family.progress(calls, 0, draft and family.draft(draft))

        super().__init__(family.plan, running, result, progress)
        if not group.failure:
            self.driver.cells[self.domain.dtypes[0]] = forked(group.seen)
            self.driver.meter, self.driver.strictest = forked(group.meter), forked(group.strictest)

    def run(self) -> None:
        super().run()
        for cell in self.result.cells:
            calls, elements = self._shared or (0, 0)
            cell.calls += calls * (len(self._kernels) - 1)
            cell.elements += elements * (len(self._kernels) - 1)

    def _run_cases(self) -> None:
        if self._group.failure:
            super()._run_cases()
            self._note_shared()
            return
        self.result.probes = [] if self.domain.spec.program else self._probe()
        self._note_shared()
        if self.plan.profile.whole_grid:
            climb(self.driver, self.domain)

    def _probe(self) -> list[ProbeTable]:
        """A backend has one answer to each."""
        self._note_shared()
        return [] if self._family.has_probes else super()._probe()

    def _sweep(self, name: str, part: int, parts: int) -> Sweep | None:
        sweep = super()._sweep(name, part, parts) if self._group.failure else self._family.swept
        self._note_shared()
        return sweep

    def _note_shared(self) -> None:
        seen = self.driver.seen(self.domain.dtypes[0])
        self._shared = self._shared or (seen.calls, seen.elements)
        if self._group.failure and not self.driver.wrong_elements and not self.triage.causes:
            self.triage.examine([self._group.failure])  # it failed once, and so does not pass

    def _finding(self, cause: Cause) -> Finding:
        finding = super()._finding(cause)
        entries = (each.entry for each in self._family.known if self._kernels[0] in each.entry.kernels)
        known = [each.id for each in entries if each.id.partition("-")[0] == cause.id]
        identity = known[0] if known else f"{cause.id}-{_behaviour(cause)}"
        is_replayed = cause.known is not None and finding.replayed and self.known_faults.has_the_case_of(cause.known)
        return finding.model_copy(update={"id": identity, "kernels": self._kernels, "replayed": is_replayed})


def _behaviour(cause: Cause) -> str:
    """An id leaves out which operands a fault needs, and what it does. In a library, those tell its kernels apart."""
    operands = {name for trigger in cause.triggers for each in trigger.of(OfValues) for name in each.operands}
    instead = in_common(cause.insteads)
    features = [*sorted(operands), cause.witness.failure.symptom, instead.way.name if instead else ""]
    return hashlib.sha256(" ".join(features).encode()).hexdigest()[:4]
