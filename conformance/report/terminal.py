"""A run's result on standard output."""

from collections import defaultdict
from pathlib import Path

from conformance.report import coverage
from conformance.report.overview import Matrix, next_steps, verdict
from conformance.report.screen import STYLES, Screen
from conformance.report.table import draw_table
from conformance.report.text import (
    LABEL_WIDTH,
    finding_fields,
    finding_label,
    finding_line,
    finding_title,
    plainest_answers,
)
from conformance.report.words import listed
from conformance.result.model import Finding, Result
from conformance.result.store import reproducer_name

_MOST_IN_FULL = 25
_MOST_IN_BRIEF = 100
_MOST_DIFFERS = 6  # past this, ops that differ on the same question share one example


def print_result(result: Result, out_dir: Path | None) -> None:
    screen = Screen()
    matrix = Matrix(result)
    draw_table(screen, matrix)
    new = result.new_failures
    for finding in new[:_MOST_IN_FULL]:
        show_finding(screen, finding, out_dir)
    show_section(screen, "More new fails", [finding_line(finding) for finding in new[_MOST_IN_FULL:]], "fail")
    show_section(
        screen, "Known, in the baseline", [finding_line(each) for each in result.findings if each.known], "known"
    )
    _differences(screen, result)
    show_section(screen, "Gaps: dtypes not claimed", coverage.gap_lines(matrix), "gap")
    show_section(screen, "Tested exhaustively", coverage.sweep_lines(result), "pass")
    show_section(screen, "Skipped", coverage.skipped_lines(result), "skipped")
    fixed = [f"{each.id}  {each.op} on {each.backend}: {each.summary}" for each in result.fixed]
    show_section(screen, "Fixed: in the baseline, and no longer failing", fixed, "fixed")
    show_section(
        screen, "No longer tested, though the baseline lists them", coverage.untested_lines(result), "untested"
    )
    for error in result.errors:
        first, *rest = error.splitlines() or [""]
        screen.line()
        screen.wrapped(("ERROR ", STYLES["error"]), first)
        for line in rest:
            screen.line(("    | ", "dim"), line)
    _closing(screen, result, out_dir)
    screen.show()


def show_finding(screen: Screen, finding: Finding, out_dir: Path | None) -> None:
    _title(screen, finding)
    for label, value in finding_fields(finding):
        screen.wrapped((f"  {label:{LABEL_WIDTH}}", "dim"), value, "red" if label == "got" else "")
    if out_dir and finding.reproducer:
        screen.line((f"  {'repro':{LABEL_WIDTH}}", "dim"), str(out_dir / reproducer_name(finding)))


def _title(screen: Screen, finding: Finding) -> None:
    label = finding_label(finding)
    screen.line()
    screen.line((label, STYLES[label.lower()]), " ", (finding_title(finding), "bold"))
    screen.wrapped("  ", finding.summary)


def _differences(screen: Screen, result: Result) -> None:
    differs = [finding for finding in result.findings if finding.verdict == "differs"]
    many = len(differs) > _MOST_DIFFERS
    groups = defaultdict(list)
    for finding in differs:
        groups[finding.rule if many else finding.id].append(finding)
    for first, *rest in groups.values():
        _title(screen, first)
        for probe, answers in plainest_answers(first, result.probes, 1 if many else 2):
            screen.wrapped("  ", probe, "bold")
            width = min(max(len(backends) for backends, _ in answers), 28)
            for backends, answer in answers:
                if len(backends) > width:
                    screen.wrapped("    ", backends, "dim")
                screen.wrapped((f"    {backends if len(backends) <= width else '':{width}}  ", "dim"), answer)
        for finding in rest[:2]:
            screen.wrapped(("  also  ", "dim"), f"{finding.id}  {finding.op}: {finding.summary}")
        if rest[2:]:
            screen.wrapped(("  also  ", "dim"), listed([finding.op for finding in rest[2:]], 8))


def show_section(screen: Screen, title: str, lines: list[str], standing: str = "") -> None:
    if lines:
        screen.heading(title, STYLES.get(standing, "bold"))
    for line in lines[:_MOST_IN_BRIEF]:
        screen.wrapped("  - ", line)
    if len(lines) > _MOST_IN_BRIEF:
        screen.line(f"  and {len(lines) - _MOST_IN_BRIEF:,} more, in the report")


def _closing(screen: Screen, result: Result, out_dir: Path | None) -> None:
    screen.line()
    if out_dir:
        screen.line(("Report: ", "dim"), str(out_dir / "index.html"))
    for sentence, command in next_steps(result, out_dir):
        screen.line(sentence + (":" if command else "."))
        if command:
            screen.line("  ", (command, "bold"))
    outcome = verdict(result)
    style = STYLES[outcome.word.lower()]
    screen.line((f"{outcome.word}: {outcome.reason}.", f"bold {style}"), f" {outcome.counts}.")
