"""A run's result on standard output: what is new in full, and the rest in brief. The HTML report has everything."""

from collections import Counter, defaultdict
from pathlib import Path

from conformance.report import coverage, families, nodes
from conformance.report.overview import Matrix, next_steps, upstream_causes, verdict
from conformance.report.screen import STYLES, Screen
from conformance.report.table import draw_table
from conformance.report.text import (
    LABEL_WIDTH,
    cause_line,
    finding_fields,
    finding_label,
    finding_line,
    finding_title,
    is_bug,
    plainest_answers,
)
from conformance.report.words import clipped, counted, listed, short_tensors
from conformance.result.model import Finding, Result
from conformance.result.store import reproducer_name

_MOST_IN_FULL = 5
_MOST_IN_BRIEF = 40
_MOST_KNOWN = 5  # past this, they are counted per backend
_MOST_PROBES = 2
_LONGEST_FIELD = 220


def print_result(result: Result, out_dir: Path | None) -> None:
    screen = Screen()
    matrix = Matrix(result)
    draw_table(screen, matrix)
    show_section(screen, "Which kernels do what", families.behaviour_lines(result))
    show_new_fails(screen, result.new_failures, out_dir)
    show_section(screen, "Known, in the baseline", _known_lines(result), "known")
    causes = upstream_causes(result)
    show_section(screen, "Known upstream: bugs", _upstream_lines(list(filter(is_bug, causes))), "upstream")
    unpromised = _upstream_lines([each for each in causes if not is_bug(each)])
    show_section(screen, "Known upstream: unlike a sibling, with no promise broken", unpromised, "upstream")
    compared = [finding_line(each) for each in result.findings if each.compared and not each.known]
    show_section(screen, "Fails of the backends compared with", compared, "compared")
    _differences(screen, result)
    show_section(screen, "The model", nodes.model_lines(result))
    show_section(screen, "Faults that its nodes meet", nodes.fault_lines(result))
    show_section(screen, "Nodes that were not covered", nodes.uncovered_lines(result), "skipped")
    show_section(screen, "Slow backends", coverage.noticed_lines(result), "skipped")
    show_section(screen, "Working precision: the strictest that is met", coverage.precision_lines(result))
    show_section(screen, "References that were not traced", coverage.untraced_lines(result), "skipped")
    show_section(
        screen,
        "Not tested: functions that match no spec, and have no reference from --like",
        coverage.unmatched_lines(result),
        "skipped",
    )
    show_section(screen, "Gaps: dtypes not claimed", coverage.gap_lines(matrix), "gap")
    show_section(screen, "Tested exhaustively", coverage.sweep_lines(result), "pass")
    show_section(screen, "Skipped", [*coverage.skipped_lines(result), *families.skipped_lines(result)], "skipped")
    show_section(screen, "Fixed: in the baseline, and no longer failing", coverage.fixed_lines(result, False), "fixed")
    show_section(
        screen, "Mended in some kernels; `conformance accept` records it", families.mended_lines(result), "fixed"
    )
    show_section(screen, "Known upstream, and not failing here", coverage.fixed_lines(result, True), "fixed")
    show_section(
        screen, "No longer tested, though the baseline lists them", coverage.untested_lines(result), "untested"
    )
    show_section(screen, "Why nothing was tested", coverage.idle_lines(result), "error")
    for error in result.errors:
        first, *rest = error.splitlines() or [""]
        screen.line()
        screen.wrapped(("ERROR ", STYLES["error"]), first)
        for line in rest:
            screen.line(("    | ", "dim"), line)
    _closing(screen, result, out_dir)
    screen.show()


def show_new_fails(screen: Screen, fails: list[Finding], out_dir: Path | None) -> None:
    """Of many, one of each sort is shown in full, since a cause often shows in several ops."""
    firsts = {(*each.backends, each.kind, each.rule): each.id for each in reversed(fails)}
    unlike = fails if len(fails) <= _MOST_IN_FULL else [each for each in fails if each.id in firsts.values()]
    for finding in unlike[:_MOST_IN_FULL]:
        show_finding(screen, finding, out_dir, is_brief=True)
    rest = [finding_line(each) for each in fails if each not in unlike[:_MOST_IN_FULL]]
    show_section(screen, "More new fails; `conformance replay ID` shows one in full", rest, "fail")


def show_finding(screen: Screen, finding: Finding, out_dir: Path | None, is_brief: bool = False) -> None:
    label = finding_label(finding)
    screen.line()
    screen.line((label, STYLES[label.lower()]), " ", (finding_title(finding), "bold"))
    screen.wrapped("  ", finding.summary)
    for label, value in finding_fields(finding):
        text = clipped(short_tensors(value), _LONGEST_FIELD) if is_brief else value
        screen.wrapped((f"  {label:{LABEL_WIDTH}}", "dim"), text, "red" if label == "got" else "")
    if out_dir and finding.reproducer:
        screen.line((f"  {'repro':{LABEL_WIDTH}}", "dim"), str(out_dir / reproducer_name(finding)))


def _known_lines(result: Result) -> list[str]:
    known = [each for each in result.findings if each.known and not each.upstream]
    if len(known) <= _MOST_KNOWN:
        return list(map(finding_line, known))
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for finding in known:
        kinds[", ".join(finding.backends)][finding.kind] += 1
    return [
        f"{backend}: {', '.join(f'{number} {kind}' for kind, number in tally.most_common())}"
        for backend, tally in kinds.items()
    ]


def _upstream_lines(causes: list[list[Finding]]) -> list[str]:
    if len(causes) <= 2 * _MOST_KNOWN:
        return [clipped(cause_line(each), _LONGEST_FIELD) for each in causes]
    counts = Counter(label for each in causes for label in {name for finding in each for name in finding.backends})
    return [f"{label}: {counted(number, 'fault')}" for label, number in sorted(counts.items())]


def _differences(screen: Screen, result: Result) -> None:
    """One entry per question. Mixed dtypes, which most programs meet, come with each backend's answers."""
    questions = defaultdict(list)
    for finding in result.findings:
        if finding.verdict == "differs":
            questions[finding.rule].append(finding)
    if questions:
        screen.heading("Differs: allowed, but not portable", STYLES["differs"])
    for question, findings in sorted(questions.items(), key=lambda item: item[1][0].kind != "promotion"):
        ops = [each.op for each in findings]
        first = max(findings, key=lambda each: len(each.backends))
        shown = plainest_answers(first, result.probes, _MOST_PROBES) if first.kind == "promotion" else []
        where = f"{question}, in {listed(ops, 2) if len(ops) <= 3 else counted(len(ops), 'op')}"
        screen.wrapped("  - ", where if shown else clipped(f"{where}: {first.summary}", _LONGEST_FIELD))
        width = min(max((len(backends) for _, answers in shown for backends, _ in answers), default=0), 28)
        for probe, answers in shown:
            screen.wrapped("      ", probe, "bold")
            for backends, answer in answers:
                if len(backends) > width:
                    screen.wrapped("        ", backends, "dim")
                screen.wrapped((f"        {backends if len(backends) <= width else '':{width}}  ", "dim"), answer)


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
