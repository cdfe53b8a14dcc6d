"""What a unit of work gives, and tells while it runs."""

from dataclasses import dataclass, field
from typing import Protocol

from conformance.result.model import Cell, Claimed, Family, Finding, Fixed, ModelNode, ProbeTable, Tallied, Untested
from conformance.runner.plan import Unit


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
    families: list[Family] = field(default_factory=list)
    kernel_tallies: list[Tallied] = field(default_factory=list)  # of each set of a family's kernels that fail alike
    nodes: list[ModelNode] = field(default_factory=list)
    versions: dict[str, str] = field(default_factory=dict)
    flags: dict[str, str] = field(default_factory=dict)
    gaps: dict[str, str] = field(default_factory=dict)  # by dtype: why
    noticed: str = ""
    skipped: str = ""
    left_out: str = ""  # a call that the op's reference takes, and for which it could not be traced
    error: str = ""


class Progress(Protocol):
    def __call__(self, calls: int, done: float, draft: UnitResult | None = None, /) -> None:
        """The calls judged since it was last told, the share of the unit that is done, and what it has found so far."""
