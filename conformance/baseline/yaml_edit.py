"""Change some values of a YAML file and leave every other line as it is.

Libraries that load and dump YAML with its comments still lay the whole file out anew, which buries a one-line change.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

_LINE = re.compile(r"[^\r\n\x85\u2028\u2029]*(?:\r\n|[\r\n\x85\u2028\u2029])")  # YAML's own line breaks
_COMMENT = re.compile(r"(?:^|\s)(#.*\S|#)")
_WHOLE_LINE = 1 << 30


class Quoted(str):
    """Text that is written in quotes, whatever it looks like."""


class OneLine(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    """A tuple goes on one line, and a list takes an indented line for each item."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = '"' if isinstance(text, Quoted) or "'" in text or not text.isprintable() else None
        return self.represent_scalar("tag:yaml.org,2002:str", text.encode(errors="backslashreplace").decode(), style)


_Dumper.add_representer(tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))
_Dumper.add_representer(OneLine, lambda dumper, keys: dumper.represent_mapping("tag:yaml.org,2002:map", keys, True))
_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(Quoted, _Dumper.represent_text)


@dataclass
class _Node:
    first: int  # line
    last: int
    column: int
    text: str = ""
    block: bool = False  # a mapping or list laid out by indentation
    children: list[_Node] = field(default_factory=list)


class _Edit(NamedTuple):
    start: int
    end: int
    lines: list[str]
    column: int = 0


def edited(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """`text`, which means `old`, changed to mean `new`. Items of a list are told apart by their `id`."""
    return _Editor(text).apply(old, new)


class _Editor:
    def __init__(self, text: str) -> None:
        ending = re.search(r"\r\n?|\n", text)
        self._newline = ending[0] if ending else "\n"
        text += self._newline if text and not text.endswith(("\r", "\n")) else ""
        self._lines: list[str] = _LINE.findall(text)
        self._content_ends: dict[int, int] = {}
        self._edits: list[_Edit] = []
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        documents = [self._read(next(events), events) for each in events if isinstance(each, yaml.DocumentStartEvent)]
        self._root = next((node for node in documents if node.children or node.text), None)

    def apply(self, old: dict[str, Any], new: dict[str, Any]) -> str:
        if self._root is None:
            self._insert(len(self._lines), 0, new)
        elif self._root.block:
            self._edit_mapping(self._root, old, new)
        else:
            self._replace(self._root.first, self._root.last, 0, new)
        lines, done = [], 0
        # Of two insertions at one line, the deeper belongs to what is above it.
        for edit in sorted(self._edits, key=lambda edit: (edit.start, edit.end, -edit.column)):
            lines += [*self._lines[done : edit.start], *(line + self._newline for line in edit.lines)]
            done = edit.end
        return "".join([*lines, *self._lines[done:]])

    def _read(self, event: Any, events: Iterator[Any]) -> _Node:
        node = _Node(event.start_mark.line, event.start_mark.line, event.start_mark.column)
        if isinstance(event, yaml.CollectionStartEvent):
            node.block = not event.flow_style
            while not isinstance(event := next(events), yaml.CollectionEndEvent):
                node.children.append(self._read(event, events))
            if node.block:
                node.last = max(child.last for child in node.children)
                return node
            node.text = "flow"
        else:
            node.text = getattr(event, "value", "")
        start, end = event.start_mark, event.end_mark
        self._content_ends |= {**dict.fromkeys(range(start.line, end.line), _WHOLE_LINE), end.line: end.column}
        node.last = end.line
        if getattr(event, "style", None) in ("|", ">"):  # it ends on the next line that is not blank
            node.last = max(line for line in range(start.line, end.line) if self._lines[line].strip())
        return node

    def _edit_mapping(self, node: _Node, old: dict[str, Any], new: dict[str, Any]) -> None:
        pairs = list(zip(node.children[::2], node.children[1::2], strict=True))
        column = pairs[0][0].column
        written = {key.text.lower(): (key, value) for key, value in pairs} | {k.text: (k, v) for k, v in pairs}
        for name in sorted(old.keys() - new.keys()):
            if name in written:
                self._replace(written[name][0].first, written[name][1].last, column, None)
        previous = node  # a new key goes after the one that it follows, or last
        for name, value in new.items():
            if name not in written:
                if old.get(name) != value:
                    self._insert(previous.last + 1, column, {name: value}, spaced=node is self._root)
                continue
            key, child = written[name]
            previous = child
            if old.get(name) != value:
                if child.block and isinstance(value, dict) and value and old.get(name):
                    self._edit_mapping(child, old[name], value)
                elif child.block and isinstance(value, list) and old.get(name) and _have_ids([*old[name], *value]):
                    self._edit_list(child, old[name], value)
                else:
                    self._replace(key.first, child.last, column, {name: value})

    def _edit_list(self, node: _Node, old: list[dict[str, Any]], new: list[dict[str, Any]]) -> None:
        wanted = {item["id"]: item for item in new}
        column = 0
        for child, before in zip(node.children, old, strict=True):
            first = next(line for line in range(child.first, -1, -1) if self._lines[line].lstrip().startswith("-"))
            column = self._lines[first].index("-")
            after = wanted.pop(before["id"], None)
            if after is None:
                blank_above = not self._lines[first - 1].strip()
                blank_below = child is not node.children[-1] and not self._lines[child.last + 1].strip()
                self._edits.append(_Edit(first, child.last + 1 + blank_below, []))
                if blank_above and child is node.children[-1]:
                    self._edits.append(_Edit(first - 1, first, []))
            elif after != before and child.block and child.children[0].text.lower() == "id":
                self._edit_mapping(child, before, after)
            elif after != before:
                self._replace(first, child.last, column, [after])
        for item in wanted.values():
            self._insert(node.last + 1, column, [item], spaced=True)

    def _insert(self, line: int, column: int, value: Any, spaced: bool = False) -> None:
        self._edits.append(_Edit(line, line, [""] * spaced + _dumped(value, column), column))

    def _replace(self, first: int, last: int, column: int, value: Any) -> None:
        """Comments from the replaced lines stay, above the new ones."""
        tails = [self._lines[line][self._content_ends.get(line, 0) :] for line in range(first, last + 1)]
        comments = [" " * column + match[1] for tail in tails if (match := _COMMENT.search(tail))]
        self._edits.append(_Edit(first, last + 1, comments + ([] if value is None else _dumped(value, column))))


def _have_ids(items: Any) -> bool:
    return all(isinstance(item, dict) and "id" in item for item in items)


def _dumped(value: Any, column: int) -> list[str]:
    text = yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WHOLE_LINE)
    lines: list[str] = []
    for line in text.splitlines():
        # A blank line goes before each section, and between items that have ids.
        starts_section = not column and isinstance(value, dict) and not line.startswith(" ")
        if lines and (starts_section or (line.lstrip().startswith("- id: ") and not lines[-1].endswith(":"))):
            lines.append("")
        lines.append(" " * column + line)
    return lines
