"""What `diff` and `accept` print."""

from pathlib import Path

from conformance.baseline.accept import Accepted
from conformance.report.screen import STYLES, Screen
from conformance.report.terminal import show_new_fails, show_section
from conformance.report.text import answer_text, finding_line, finding_title, probe_title
from conformance.report.words import counted, dtype_list
from conformance.result.compare import NOT_RUN, Comparison
from conformance.result.model import Result

_MOST_ANSWERS = 4


def print_comparison(comparison: Comparison, old: Result, new: Result) -> None:
    screen = Screen()
    screen.line(f"Compared {counted(comparison.cells_compared, 'cell')}.")
    if (old.run.profile, old.run.seed) != (new.run.profile, new.run.seed):
        screen.wrapped("", "The runs differ in profile or seed, so a rare fault may show in only one.", "yellow")
    show_section(screen, "Versions and flags", [f"{what}: {was} -> {now}" for what, was, now in comparison.versions])
    if comparison.new:
        screen.heading("New fails", STYLES["fail"])
    show_new_fails(screen, comparison.new, None)
    show_section(screen, "Changed", [f"{finding_title(each)}: {how}" for each, how in comparison.changed], "changed")
    show_section(screen, "Less accurate", comparison.less_accurate, "changed")
    show_section(screen, "Fixed", list(map(finding_line, comparison.fixed)), "fixed")
    show_section(
        screen,
        "Not tested again, so neither fixed nor failing",
        list(map(finding_line, comparison.unchecked)),
        "skipped",
    )
    cells = [
        f"{op} on {backend}: {was} -> {now}: {dtype_list(dtypes)}"
        for (op, backend, was, now), dtypes in sorted(comparison.cells.items(), key=lambda item: NOT_RUN in item[0])
    ]
    show_section(screen, "Cells", cells)
    for (op, backend, question), changes in comparison.answers.items():
        screen.heading(f"Behaviour changed: {question}, {op} on {backend}", STYLES["differs"])
        for change in changes[:_MOST_ANSWERS]:
            answers = f"{answer_text(change.old)} -> {answer_text(change.new)}"
            screen.wrapped("  - ", f"{probe_title(op, question, change.probe)}: {answers}")
        if len(changes) > _MOST_ANSWERS:
            screen.line(f"  and {len(changes) - _MOST_ANSWERS:,} more")
    tally = [
        counted(number, noun)
        for noun, number in {
            "new fail": len(comparison.new),
            "changed fail": len(comparison.changed),
            "fixed fail": len(comparison.fixed),
            "changed cell": sum(len(dtypes) for key, dtypes in comparison.cells.items() if NOT_RUN not in key),
            "less accurate cell": len(comparison.less_accurate),
            "changed answer": sum(map(len, comparison.answers.values())),
        }.items()
        if number
    ]
    lone = sum(len(dtypes) for key, dtypes in comparison.cells.items() if NOT_RUN in key)
    closing = (", ".join(tally) or "No change in behaviour") + f"; {counted(lone, 'cell')} in only one run" * bool(lone)
    screen.heading(f"{closing}.", STYLES["fail"] if comparison.has_new_failure else "bold")
    screen.show()


def print_accepted(accepted: Accepted, path: Path, read_baseline: str = "") -> None:
    screen = Screen()
    for word, entries in {"Added": accepted.added, "Updated": accepted.updated, "Dropped": accepted.dropped}.items():
        for entry in entries:
            screen.wrapped((f"{word:8}", "bold"), f"{entry.id}  {entry.op} on {entry.backend}: {entry.summary}")
    if accepted.cells_added:
        screen.line(("Added   ", "bold"), f"{counted(len(accepted.cells_added), 'cell')} that must stay tested")
    if accepted.cells_dropped:
        screen.line(("Dropped ", "bold"), f"{counted(len(accepted.cells_dropped), 'cell')} no longer tested")
    if accepted.has_new_claims:
        screen.line(("Updated ", "bold"), "the calls that must stay tested")
    if accepted.has_new_tallies:
        screen.line(("Updated ", "bold"), "the tallies of failing calls")
    screen.line(f"Nothing to accept: {path} is unchanged." if accepted == Accepted() else f"Wrote {path}.")
    if read_baseline and Path(read_baseline).absolute() != path.absolute():
        screen.line((f"The run read another baseline: {read_baseline}.", "yellow"))
    screen.show()
