"""What every format says first: the verdict, the next step, and the standing of each op on each backend."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from conformance.names import GRAPH
from conformance.op_kinds import by_kind
from conformance.report.commands import accept_command
from conformance.report.words import counted
from conformance.result.model import Cell, Finding, Result, Untested

Standing = Literal["fail", "untested", "known", "compared", "pass", "skipped", "gap"]
WORST_FIRST: tuple[Standing, ...] = ("fail", "untested", "known", "compared", "pass", "skipped", "gap")
_FEW_SIGNATURES = 30
_FEWEST_OPS_TO_GROUP = 10


@dataclass
class Unit:
    """One op on one backend."""

    cells: list[Cell] = field(default_factory=list)
    fails: list[Finding] = field(default_factory=list)
    untested: list[Untested] = field(default_factory=list)
    is_of_model: bool = False  # its signatures are then all that matter

    def standing_of(self, cell: Cell) -> Standing:
        if any(cell.dtype in lost.dtypes for lost in self.untested):
            return "untested"
        if cell.verdict != "fail":
            return cell.verdict
        causes = [finding for finding in self.fails if cell.dtype in finding.dtypes] or self.fails
        return min(map(_standing_of, causes), key=WORST_FIRST.index, default="fail")

    @property
    def standing(self) -> Standing:
        standings = {self.standing_of(cell) for cell in self.cells}
        standings.update(map(_standing_of, self.fails))
        if self.untested:
            standings.add("untested")
        return min(standings, key=WORST_FIRST.index)

    @property
    def few_signatures(self) -> int:
        """Those of the passing cell that saw the fewest, if that is little to go by. Otherwise 0."""
        passing = (cell for cell in self.cells if cell.verdict == "pass" and cell.op != GRAPH)  # a graph mixes dtypes
        fewest = min((cell.signatures for cell in passing), default=0)
        return fewest if fewest < _FEW_SIGNATURES and self.standing == "pass" and not self.is_of_model else 0

    def dtypes(self, standing: Standing) -> list[str]:
        return [cell.dtype for cell in self.cells if self.standing_of(cell) == standing]


def _standing_of(finding: Finding) -> Standing:
    return "known" if finding.known else "compared" if finding.compared else "fail"


class Matrix:
    """The units that the run has something to say about, with ops and backends in the order they were asked for."""

    def __init__(self, result: Result) -> None:
        units: dict[tuple[str, str], Unit] = defaultdict(lambda: Unit(is_of_model=bool(result.run.model)))
        for cell in result.cells:
            units[cell.op, cell.backend].cells.append(cell)
        for lost in result.untested:
            units[lost.op, lost.backend].untested.append(lost)
        for finding in result.findings:
            for backend in finding.backends if finding.verdict == "fail" else ():
                units[finding.op, backend].fails.append(finding)
        self.units = dict(units)
        self.backends = list(dict.fromkeys([*(info.label for info in result.backends), *(key[1] for key in units)]))
        present = {op for op, _ in units}
        offered = {op for (op, _), unit in units.items() if unit.standing not in ("gap", "skipped")}
        lacking = {op for (op, _), unit in units.items() if unit.standing == "gap"} - offered
        ops = [op for op in dict.fromkeys([*result.run.ops, *sorted(present)]) if op in present]
        self.ops = [op for op in ops if op not in lacking]
        self.absent_ops = [op for op in ops if op in lacking]  # no backend that ran claims them
        self.groups = _groups(self.ops, result.run.op_kinds)

    def row(self, op: str) -> list[Unit | None]:
        return [self.units.get((op, backend)) for backend in self.backends]


def _groups(ops: list[str], kinds: dict[str, str]) -> dict[str, list[str]]:
    """The ops under each heading. Where headings would be of no help, the only one is empty."""
    groups = by_kind(ops, kinds)
    return groups if len(ops) >= _FEWEST_OPS_TO_GROUP and 1 < len(groups) <= len(ops) / 2 else {"": ops}


@dataclass(frozen=True)
class Verdict:
    word: Literal["PASS", "FAIL", "ERROR", "INCOMPLETE"]
    reason: str
    counts: str

    def __str__(self) -> str:
        return f"{self.word}: {self.reason}. {self.counts}."


def upstream_causes(result: Result) -> list[list[Finding]]:
    """The findings that are known upstream, those with one reason together."""
    causes = defaultdict(list)
    for finding in result.findings:
        if finding.known and finding.upstream:
            causes[finding.reason].append(finding)
    return list(causes.values())


def verdict(result: Result) -> Verdict:
    changed = sum(bool(finding.change) for finding in result.new_failures)
    red = [
        counted(number, noun) + tail
        for number, noun, tail in [
            (len(result.new_failures) - changed, "new fail", ""),
            (changed, "changed fail", ""),
            (sum(len(lost.dtypes) for lost in result.untested), "cell", " no longer tested"),
            (sum(bool(lost.calls) for lost in result.untested), "op", " tested on fewer calls"),
        ]
        if number
    ]
    others = {
        "known": sum(finding.known and not finding.upstream for finding in result.findings),
        "known upstream": len(upstream_causes(result)),
        "fixed": sum(not each.upstream for each in result.fixed),
        "in compared backends": sum(finding.compared and not finding.known for finding in result.findings),
        "differs": sum(finding.verdict == "differs" for finding in result.findings),
        "backend skipped": sum(bool(info.skipped) for info in result.backends),
    }
    tally = ", ".join(f"{number:,} {word}" for word, number in others.items() if number)
    if others["backend skipped"] > 1:
        tally = tally.replace("backend skipped", "backends skipped")
    totals = result.totals
    work = f"{counted(totals.calls, 'call')} and {counted(totals.elements, 'element')} in {totals.seconds:,.1f} s"
    if undecided := sum(cell.undecided for cell in result.cells):
        work += f"; {undecided:,} more undecided"
    if left := sum(bool(node.not_covered) for node in result.nodes):
        work += f"; {counted(left, 'node')} not covered"
    shard = " (shard {}/{})".format(*result.run.shard) if result.run.shard else ""
    counts = f"{tally}; {work}{shard}" if tally else work + shard
    if result.incomplete:
        return Verdict("INCOMPLETE", ", ".join(["the run was interrupted", *red]), counts)
    if result.errors:
        return Verdict("ERROR", ", ".join(["part of the run could not be done", *red]), counts)
    if result.exit_code == 2:
        return Verdict("ERROR", "nothing was tested", counts)
    if red:
        return Verdict("FAIL", ", ".join(red), counts)
    return Verdict("PASS", "no new fail" if totals.calls else "this shard has nothing to test", counts)


def next_steps(result: Result, out_dir: Path | None = None) -> list[tuple[str, str]]:
    """What to do now: each a sentence, and a command if there is one."""
    if result.incomplete or result.errors:
        return [("Run it again to the end" if result.incomplete else "Mend the errors and run it again", "")]
    if result.exit_code == 2:
        return [("Choose ops and dtypes that the backends claim, or claim more in backend.yaml", "")]
    command = accept_command(result, out_dir=out_dir)
    steps = []
    if result.new_failures:
        steps.append(("Fix the faults, or record them as known", f'{command} --reason "..."'))
    if result.untested:
        steps.append(("Restore what is no longer tested, or record that it is gone", f"{command} --coverage"))
    if any(not each.upstream for each in result.fixed):
        steps.append(("Drop the fixed entries from the baseline", f"{command} --fixed"))
    if not steps and (any(each.outdated for each in result.tallies) or any(each.outdated for each in result.claimed)):
        steps.append(("This run measured more than the baseline holds. To tighten the gate", f"{command} --coverage"))
    return steps
