"""The op-by-backend table for the terminal: words where they fit, and one letter to a cell where they do not."""

from collections.abc import Callable

from conformance.report.overview import WORST_FIRST, Matrix, Standing, Unit
from conformance.report.screen import STYLES, Screen, Span
from conformance.report.words import counted, listed, printable

_LETTERS: dict[Standing, tuple[str, str]] = {
    "fail": ("F", "new fail"),
    "untested": ("U", "no longer tested"),
    "known": ("k", "known fail"),
    "compared": ("f", "fail of a compared backend"),
    "pass": (".", "pass"),
    "skipped": ("s", "skipped"),
    "gap": ("-", "gap"),
}


def unit_text(unit: Unit) -> str:
    """The worst standing, and how many of the claimed dtypes share it."""
    standing = unit.standing
    word = standing.upper() if standing in ("fail", "untested") else "fail*" if standing == "compared" else standing
    share = len(unit.dtypes(standing))
    claimed = len(unit.cells) - len(unit.dtypes("gap"))
    text = word if standing in ("gap", "skipped") or not share else f"{word} {share}/{claimed}"
    return f"{text} on {counted(unit.few_signatures, 'signature')}" if unit.few_signatures else text


def draw_table(screen: Screen, matrix: Matrix) -> None:
    if matrix.ops:
        labels = [printable(backend) for backend in matrix.backends]
        titles = (_title(kind, op) for kind, ops in matrix.groups.items() for op in ops)
        margin = max(len("dtypes"), *map(len, titles)) + 2
        widths = [
            max(len(label), *(len(unit_text(unit)) for unit in column if unit), 0) + 2
            for label, column in zip(labels, zip(*map(matrix.row, matrix.ops), strict=True), strict=True)
        ]
        if margin + sum(widths) - 2 <= screen.width:
            _in_words(screen, labels, matrix, margin, widths)
            if any(unit.standing == "compared" for unit in matrix.units.values()):
                screen.line(("* only compared with, so it leaves the gate green", "dim"))
        else:
            _in_letters(screen, labels, matrix, margin)
    if matrix.absent_ops:
        screen.wrapped(("No backend claims: ", "dim"), listed(matrix.absent_ops, 6), "dim")


def _in_words(screen: Screen, labels: list[str], matrix: Matrix, margin: int, widths: list[int]) -> None:
    screen.line(("dtypes".ljust(margin), "dim"), *_padded([(label, "bold") for label in labels], widths))
    _draw_rows(screen, matrix, unit_text, margin, widths)


def _in_letters(screen: Screen, labels: list[str], matrix: Matrix, margin: int) -> None:
    room = [(screen.width - margin - len(label)) // index for index, label in enumerate(labels) if index]
    pitch = max(2, min([4, *room]))
    for index, label in enumerate(labels):
        screen.line(" " * margin, ("|".ljust(pitch) * index, "dim"), (label, "bold"))
    _draw_rows(screen, matrix, lambda unit: _letter(unit)[0], margin, [pitch] * len(labels))
    drawn = sorted(
        (unit for op in matrix.ops for unit in matrix.row(op) if unit), key=lambda u: WORST_FIRST.index(u.standing)
    )
    screen.wrapped("", "   ".join(map(" ".join, dict.fromkeys(map(_letter, drawn)))), "dim")


def _draw_rows(screen: Screen, matrix: Matrix, text_of: Callable[[Unit], str], margin: int, widths: list[int]) -> None:
    for kind, ops in matrix.groups.items():
        if kind:
            screen.line((kind, "bold"))
        for op in ops:
            cells = [(text_of(unit), STYLES[unit.standing]) if unit else ("", "") for unit in matrix.row(op)]
            screen.line(_title(kind, op).ljust(margin), *_padded(cells, widths))


def _title(kind: str, op: str) -> str:
    return f"  {op}" if kind else op


def _letter(unit: Unit) -> tuple[str, str]:
    return (",", "pass on few signatures") if unit.few_signatures else _LETTERS[unit.standing]


def _padded(cells: list[Span], widths: list[int]) -> list[Span]:
    padded = [(text.ljust(width), style) for (text, style), width in zip(cells, widths, strict=True)]
    return [*padded[:-1], *cells[-1:]]
