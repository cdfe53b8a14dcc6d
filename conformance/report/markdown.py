"""summary.md, for a CI job's summary or a comment on a pull request."""

import re
from collections.abc import Iterator

from conformance.report import coverage, families, nodes
from conformance.report.overview import Matrix, next_steps, upstream_causes, verdict
from conformance.report.table import unit_text
from conformance.report.text import cause_line, describe_finding, finding_line, finding_title
from conformance.report.words import clipped, listed, printable
from conformance.result.model import Result

MARK = "<!-- Written by conformance. -->"
MOST_BYTES = 60_000  # GitHub takes 65,536 characters in a comment, and 1 MiB in a job summary
_MOST_IN_FULL = 10
_MOST_IN_BRIEF = 40


def render_markdown(result: Result) -> str:
    blocks, size = [], 0
    for block in _blocks(result):
        size += len(block.encode()) + 2
        if size > MOST_BYTES:
            blocks.append("The rest is in index.html.")
            break
        blocks.append(block)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(result: Result) -> Iterator[str]:
    """The most pressing first, since the end may be cut."""
    outcome = verdict(result)
    matrix = Matrix(result)
    new = result.new_failures
    yield MARK
    yield f"## Conformance {outcome.word}: {outcome.reason}"
    yield f"{outcome.counts}."
    yield _section("Errors", result.errors)
    yield _section("No longer tested", coverage.untested_lines(result))
    yield _section("Why nothing was tested", coverage.idle_lines(result))
    yield _section("Which kernels do what", families.behaviour_lines(result))
    if new:
        yield "### New fails"
    yield from (_fenced([describe_finding(finding)]) for finding in new[:_MOST_IN_FULL])
    yield _section("More new fails", [finding_line(each) for each in new[_MOST_IN_FULL:]])
    for sentence, command in next_steps(result):
        yield f"{sentence}: {_code(command)}" if command else f"{sentence}."
    yield _table(matrix)
    if matrix.absent_ops:
        yield f"No backend claims {_code(listed(matrix.absent_ops, 60))}."
    yield _section("The model", nodes.model_lines(result))
    yield _section("Faults that its nodes meet", nodes.fault_lines(result))
    yield _section("Nodes that were not covered", nodes.uncovered_lines(result))
    yield _section("Slow backends", coverage.noticed_lines(result))
    yield _section("References that were not traced", coverage.untraced_lines(result))
    yield _section("Functions that match no spec", coverage.unmatched_lines(result))
    yield _section("Fixed", coverage.fixed_lines(result, upstream=False))
    known = [each for each in result.findings if each.known and not each.upstream]
    yield _section("Known", [f"{finding_title(each)}: {each.reason}" for each in known])
    yield _section("Known upstream", list(map(cause_line, upstream_causes(result))))
    compared = [each for each in result.findings if each.compared and not each.known]
    yield _section("Fails of the backends compared with, marked *", list(map(finding_line, compared)))
    differs = [each for each in result.findings if each.verdict == "differs"]
    yield _section("Allowed, but not portable", [finding_line(each) for each in differs])
    yield _section("Skipped", [*coverage.skipped_lines(result), *families.skipped_lines(result)])
    yield _section("Tested exhaustively", coverage.sweep_lines(result))
    yield f"Repeat it: {_code(result.run.command)}"


def _table(matrix: Matrix) -> str:
    if not matrix.ops:
        return ""
    rows = [["dtypes", *map(_table_code, matrix.backends)], ["---"] * (len(matrix.backends) + 1)]
    for kind, ops in matrix.groups.items():
        if kind:
            # Letters alone are no markup, and outside code they stand apart from the ops.
            rows.append([f"**{kind if kind.isalpha() else _table_code(kind)}**", *[""] * len(matrix.backends)])
        for op in ops:
            words = [unit_text(unit) if unit else "" for unit in matrix.row(op)]
            rows.append([_table_code(op), *(f"**{word}**" if word[:1].isupper() else word for word in words)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _section(title: str, lines: list[str]) -> str:
    shown = [clipped(printable(line), 300) for line in lines[:_MOST_IN_BRIEF]]
    if len(lines) > _MOST_IN_BRIEF:
        shown.append(f"and {len(lines) - _MOST_IN_BRIEF:,} more")
    return f"### {title}\n\n{_fenced(shown)}" if lines else ""


# Others' text goes only into code, where no HTML, link, mention or emoji is read.
def _fenced(lines: list[str]) -> str:
    text = "\n".join(lines)
    fence = "``" + _backticks(text)
    return f"{fence}text\n{text}\n{fence}"


def _code(text: str) -> str:
    ticks = _backticks(text)
    pad = " " if len(ticks) > 1 else ""
    return f"{ticks}{pad}{printable(text) or ' '}{pad}{ticks}"


def _table_code(text: str) -> str:
    # A table is split at its bars before code is read, and renderers disagree on a backslash before one.
    return _code(text.replace("|", "\N{BROKEN BAR}"))


def _backticks(text: str) -> str:
    return "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
