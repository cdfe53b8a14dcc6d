"""Hold what the runs found against what the catalogue expects."""

from dataclasses import dataclass, field
from itertools import permutations

from conformance.runner.unit_result import UnitResult
from conformance.selftest.catalogue import Expected, Subject


@dataclass(frozen=True)
class Attempt:
    """One op of one subject, under one seed."""

    seed: int
    part: UnitResult
    seconds: float
    peers: dict[str, bool] = field(default_factory=dict)  # whether each of the usual checks rejects the kernel


@dataclass
class Trial:
    """One op of one subject, under every seed."""

    subject: Subject
    op: str
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def problems(self) -> list[tuple[str, str]]:
        """Each is one word, and the details."""
        problems = [
            (problem[0], f"seed {attempt.seed}: {problem[1]}")
            for attempt in self.attempts
            if (problem := _problem(self.subject.expected, attempt.part))
        ]
        ids = {attempt.seed: " ".join(sorted(each.id for each in attempt.part.findings)) for attempt in self.attempts}
        if not problems and len(set(ids.values())) > 1:
            return [("unsteady", "; ".join(f"seed {seed} gives {text}" for seed, text in ids.items()))]
        return problems

    @property
    def standing(self) -> str:
        if self.subject.skipped:
            return "skipped"
        if problems := self.problems:
            return problems[0][0]
        return "caught" if self.subject.expected else "clean"

    @property
    def is_caught(self) -> bool:
        """Under every seed, however well it was explained."""
        return bool(self.attempts) and all(attempt.part.findings for attempt in self.attempts)


def _problem(expected: tuple[Expected, ...], part: UnitResult) -> tuple[str, str] | None:
    found = part.findings
    if part.error or part.skipped:
        return "error", part.error or part.skipped
    if not found and not any(cell.calls for cell in part.cells):
        return "error", "no call was judged"
    if len(found) != len(expected):
        word = "missed" if len(found) < len(expected) else "split" if expected else "alarm"
        return word, f"expected {len(expected)} fails, found {len(found)}"
    if any(all(map(Expected.is_met_by, expected, order, strict=False)) for order in permutations(found)):
        return None
    return "misnamed", f"expected {' and '.join(map(str, expected))}"
