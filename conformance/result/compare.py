"""What differs between two runs. Whatever only one of them ran is never called fixed or changed."""

from collections import defaultdict
from dataclasses import dataclass, field

from conformance.result.accuracy import loss_of_accuracy
from conformance.result.kernel_names import kernels_phrase
from conformance.result.model import Answer, BackendInfo, Family, Finding, Result

NOT_RUN = "not run"
_TESTED = ("pass", "fail")


@dataclass(frozen=True)
class AnswerChange:
    probe: str
    old: Answer
    new: Answer


@dataclass
class Comparison:
    """Backends go by their labels in the new run."""

    new: list[Finding] = field(default_factory=list)
    fixed: list[Finding] = field(default_factory=list)
    changed: list[tuple[Finding, str]] = field(default_factory=list)
    unchecked: list[Finding] = field(default_factory=list)  # old fails whose cells the new run did not test
    # Dtypes by op, backend, old verdict and new verdict. A cell that a run lacks has the verdict NOT_RUN there.
    cells: dict[tuple[str, str, str, str], list[str]] = field(default_factory=lambda: defaultdict(list))
    # By op, backend and question.
    answers: dict[tuple[str, str, str], list[AnswerChange]] = field(default_factory=lambda: defaultdict(list))
    less_accurate: list[str] = field(default_factory=list)  # a line for each cell
    versions: list[tuple[str, str, str]] = field(default_factory=list)  # what, old, new
    cells_compared: int = 0

    @property
    def has_new_failure(self) -> bool:
        return bool(self.new) or any(key[2:] == ("pass", "fail") for key in self.cells)

    @property
    def has_change(self) -> bool:
        """Versions do not count: an upgrade changes them, and the question is whether it changes anything else."""
        return any([self.new, self.fixed, self.changed, self.unchecked, self.cells, self.answers, self.less_accurate])


def compare_results(old: Result, new: Result) -> Comparison:
    comparison = Comparison()
    if old.run.version != new.run.version:
        comparison.versions.append(("conformance", old.run.version, new.run.version))
    for before, after in _pair_backends(*([each for each in run.backends if not each.compared] for run in (old, new))):
        sides = _Side(old, before), _Side(new, after)
        label = sides[1].label or sides[0].label
        _compare_cells(*sides, label, comparison)
        _compare_fails(*sides, comparison)
        _compare_answers(*sides, label, comparison)
        if before and after:
            was, now = ({"dialect": info.dialect, **info.versions, **info.flags} for info in (before, after))
            comparison.versions += [
                (f"{label}: {name}", was.get(name, "none"), now.get(name, "none"))
                for name in was | now
                if was.get(name) != now.get(name)
            ]
    return comparison


class _Side:
    """One backend's part of one run."""

    def __init__(self, result: Result, info: BackendInfo | None) -> None:
        self.label = label = info.label if info else ""
        self.verdicts = {(cell.op, cell.dtype): cell.verdict for cell in result.cells if cell.backend == label}
        self.accuracies = {(c.op, c.dtype): c.accuracy for c in result.cells if c.backend == label and c.accuracy}
        self.probes = {(table.op, table.question): table.answers for table in result.probes if table.backend == label}
        self.fails = {
            finding.id: finding.model_copy(update={"backends": [label]})
            for finding in result.findings
            if finding.verdict == "fail" and label in finding.backends
        }
        self.families: dict[str, list[Family]] = defaultdict(list)
        for family in (each for each in result.families if each.backend == label):
            self.families[family.op].append(family)
        self._whole = not (result.incomplete or result.errors)

    def kernels(self, op: str) -> list[str]:
        return [name for family in self.families[op] if self._whole for name in family.kernels]

    def tested(self, finding: Finding) -> list[str]:
        """Those of the finding's dtypes that this side ran to the end."""
        return [dtype for dtype in finding.dtypes if self._whole and self.verdicts.get((finding.op, dtype)) in _TESTED]


def _pair_backends(
    old: list[BackendInfo], new: list[BackendInfo]
) -> list[tuple[BackendInfo | None, BackendInfo | None]]:
    """By label where both runs have it, and otherwise by name, which has no `@ENV`."""
    labels = {info.label for info in new}

    def partner(after: BackendInfo) -> BackendInfo | None:
        namesakes = [info for info in old if info.name == after.name]
        return min(namesakes, key=lambda info: (info.label != after.label, info.label in labels), default=None)

    pairs: list[tuple[BackendInfo | None, BackendInfo | None]] = [(partner(after), after) for after in new]
    return pairs + [(before, None) for before in old if all(before is not paired for paired, _ in pairs)]


def _compare_cells(old: _Side, new: _Side, label: str, comparison: Comparison) -> None:
    for op, dtype in old.verdicts | new.verdicts:
        was, now = (side.verdicts.get((op, dtype), NOT_RUN) for side in (old, new))
        comparison.cells_compared += was not in (NOT_RUN, "skipped") and now not in (NOT_RUN, "skipped")
        if was != now and (was in _TESTED or now in _TESTED):
            comparison.cells[op, label, was, now].append(dtype)
        before, after = (side.accuracies.get((op, dtype)) for side in (old, new))
        if before and after and (loss := loss_of_accuracy(before, after)):
            comparison.less_accurate.append(f"{op} on {label}, {dtype}: {loss}")


def _compare_fails(old: _Side, new: _Side, comparison: Comparison) -> None:
    comparison.new += [finding for finding in new.fails.values() if finding.id not in old.fails]
    for before in old.fails.values():
        after = new.fails.get(before.id)
        if after is None:
            retested = before.dtypes and new.tested(before) == before.dtypes
            (comparison.fixed if retested else comparison.unchecked).append(before)
            continue
        notes = []
        if spread := [dtype for dtype in old.tested(after) if dtype not in before.dtypes]:
            notes.append(f"now also in {', '.join(spread)}")
        if mended := [dtype for dtype in new.tested(before) if dtype not in after.dtypes]:
            notes.append(f"no longer in {', '.join(mended)}")
        if gained := [name for name in after.kernels if name not in before.kernels]:
            change = f"it now shows in {kernels_phrase(gained, new.families[after.op])} too"
            comparison.new.append(after.model_copy(update={"change": change}))
        if sound := [name for name in new.kernels(after.op) if name in before.kernels and name not in after.kernels]:
            notes.append(f"no longer in {kernels_phrase(sound, new.families[after.op])}")
        was, now = before.evidence, after.evidence
        if was and now and was.steady and now.steady and was.call == now.call and was.actual != now.actual:
            notes.append(f"{now.call} gave {was.actual}, and now gives {now.actual}")
        if notes:
            comparison.changed.append((after, "; ".join(notes)))


def _compare_answers(old: _Side, new: _Side, label: str, comparison: Comparison) -> None:
    for (op, question), answers in new.probes.items():
        for probe, now in answers.items():
            was = old.probes.get((op, question), {}).get(probe)
            # A refusal in other words is the same refusal.
            if was and was != now and (was.dtype or now.dtype):
                comparison.answers[op, label, question].append(AnswerChange(probe, was, now))
