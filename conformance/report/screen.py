"""Lines of text for standard output: coloured and wrapped on a terminal, plain and whole anywhere else."""

import shutil
import sys
import textwrap

from conformance.report.words import printable

Span = tuple[str, str]  # text, and its Rich style

STYLES = {
    "fail": "bold red",
    "changed": "bold red",
    "new": "bold red",
    "untested": "bold red",
    "error": "bold red",
    "incomplete": "bold red",
    "known": "yellow",
    "upstream": "yellow",
    "compared": "cyan",
    "skipped": "yellow",
    "pass": "green",
    "fixed": "green",
    "differs": "cyan",
    "gap": "dim",
}


class Screen:
    def __init__(self) -> None:
        self.is_terminal = sys.stdout.isatty()
        self.width = max(shutil.get_terminal_size((120, 24)).columns, 40)
        self._lines: list[list[Span]] = []

    def line(self, *spans: str | Span) -> None:
        styled = [(span, "") if isinstance(span, str) else span for span in spans]
        self._lines.append([(printable(text), style) for text, style in styled])

    def wrapped(self, lead: str | Span, text: str, style: str = "") -> None:
        """Text after a lead, going on beneath itself."""
        indent = len(lead if isinstance(lead, str) else lead[0])
        pieces = [printable(text)]
        if self.is_terminal:
            pieces = textwrap.wrap(pieces[0], max(self.width - indent, 20), break_on_hyphens=False) or [""]
        for index, piece in enumerate(pieces):
            self.line(" " * indent if index else lead, (piece, style))

    def heading(self, text: str, style: str = "bold") -> None:
        self.line()
        self.line((text, style))

    def show(self) -> None:
        encoding = sys.stdout.encoding or "utf-8"
        lines = [
            [(text.encode(encoding, "backslashreplace").decode(encoding), style) for text, style in line]
            for line in self._lines
        ]
        if not self.is_terminal:
            print("\n".join("".join(text for text, _ in line).rstrip() for line in lines), flush=True)
            return
        # Imported here, so that a run in CI does not wait for it.
        from rich.console import Console
        from rich.text import Text

        Console().print(Text("\n").join(Text.assemble(*line) for line in lines), soft_wrap=True)
