"""The short forms in the text of a tensor (see `conformance.model.literal`), in plain words."""

import math
import re

from conformance.report.words import counted

_SHAPED = re.compile(r"(?:constant |host )?\w+\(([\d, ]+)\) (?:\[([^\]]*)\]|zlib:)")
_MARKS = {
    r"^(-?[\d.]+(e[-+]?\d+)?|-?inf|-?nan|true|false)$": "a Python scalar",
    r"^none$": "left out",
    r"^constant ": "a constant of the graph",
    r"^host ": "a NumPy array, and no tensor of the framework's own",
    r"^\w+ [^\s\[]+$": "a 0-d tensor",
    r" order=\(([\d, ]+)\)": r"its axes lie in memory in the order \1, the slowest first",
    r" steps=\(([-\d, ]+)\)": r"a view that takes steps of \1 along its axes",
    r" offset=(\d+)": r"it starts at element \1 past a 64-byte boundary",
    r" buffer=(\d+)": r"it shares memory with each operand of buffer \1",
}


def operand_note(text: str) -> str:
    marks = [match.expand(words) for pattern, words in _MARKS.items() if (match := re.search(pattern, text))]
    return "; ".join(filter(None, [shape_note(text), *marks]))


def shape_note(text: str) -> str:
    """Of a text that starts as `float32(17) [1.0]` does. Of any other, nothing."""
    if not (match := _SHAPED.match(text)):
        return ""
    shape = [int(each) for each in re.findall(r"\d+", match[1])]
    size, values = math.prod(shape), (match[2] or "").split(", ")
    words = counted(size, "element") + (f" in the shape {' by '.join(map(str, shape))}" if len(shape) > 1 else "")
    if match[2] is None:
        return f"{words}, compressed"
    if len(values) >= size or values[-1] == "...":
        return words
    return f"{words}, all {values[0]}" if len(values) == 1 else f"{words}, in which these {len(values)} repeat"
