"""Read a YAML file into a pydantic model, with errors that name the file, the line and the cause.

Scalars reach the model as text and the model decides what they are, so `no`, `1e3` and `.NaN` are never guessed at.
"""

import re
import typing
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from conformance import limits
from conformance.errors import ConformanceError, suggestion
from conformance.names import dtype_names

Place = tuple[str | int, ...]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}
_CONFLICT = "a merge conflict is still marked here. Keep one side, and remove the markers"
_FENCE = "this line is a Markdown fence. Keep only what is between the fences"
# A string in TOML may hold a line of `=`, or a fence. So those count only at the start, or in YAML that is not valid.
_SURE_LEFTOVERS = {_CONFLICT: r"\n(<{7}|>{7})(?=\s|$)", _FENCE: r"\A\s*(```|~~~)"}
_LIKELY_LEFTOVERS = {_CONFLICT: r"\n(={7}|\|{7})(?=\s|$)", _FENCE: r"\n(```|~~~)"}
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Unquoted(str):
    """A scalar written without quotes, which free-form settings may read as a number or a truth value."""


class PlacedError(ValueError):
    """Raised by a model's own checks, to point at a key below the model."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place


class Strict(BaseModel):
    """A model of what people write: keys in any letter case, with `-` or `_`, and no unknown ones."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data

        def field(key: str) -> str:
            if _field_name(key) not in cls.model_fields:
                raise ValueError(f"unknown key. {suggestion(key, cls.model_fields)}")
            return _field_name(key)

        # A key with nothing after it is as good as absent.
        return {name: value for name, value in with_keys(data, field).items() if value is not None}


def with_keys(data: dict[str, Any], read: Callable[[str], str]) -> dict[str, Any]:
    """Each key in the one spelling that `read` gives it. Two spellings of one key are an error."""
    renamed = {}
    for key, value in data.items():
        try:
            name = read(str(key))
        except ValueError as error:
            raise PlacedError(str(error), key) from None
        if name in renamed:
            raise PlacedError("this key is repeated", key)
        renamed[name] = value
    return renamed


def keys_read_by(read: Callable[[str], str]) -> BeforeValidator:
    return BeforeValidator(lambda data: with_keys(data, read) if isinstance(data, dict) else data)


def _field_name(key: object) -> str:
    return str(key).lower().replace("-", "_")


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _as_words(value: Any) -> Any:
    words = value.replace(",", " ").split() if isinstance(value, str) else value
    return [_lower(word) for word in words] if isinstance(words, list) else words


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_typed(each) for each in value]
    if not isinstance(value, Unquoted):
        return value
    for read in (
        lambda text: TRUTHS[text.lower()],
        int,
        lambda text: int(text, 0),
        lambda text: float(text.lower().replace(".n", "n").replace(".i", "i")),
    ):
        try:
            return read(value)
        except KeyError, ValueError:
            continue
    return str(value)


OneOrMore = BeforeValidator(_as_list)
Words = BeforeValidator(_as_words)
AnyCase = BeforeValidator(_lower)
AnyCaseKeys = keys_read_by(str.lower)
FreeForm = Annotated[dict[str, Any], BeforeValidator(_typed)]
DTypeNames = Annotated[tuple[str, ...], Words, AfterValidator(dtype_names)]


class _Anchored(NamedTuple):
    """A value that has an anchor, and what each alias of it costs."""

    value: Any
    nodes: int
    characters: int
    depth: int


class YamlFile:
    """A parsed file that remembers the line of every value."""

    def __init__(self, path: Path, most_bytes: int = limits.YAML_BYTES) -> None:
        self.path = path
        self._most_bytes = most_bytes
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str, _Anchored] = {}
        self._nodes = self._characters = 0
        self.data = self._parse(read_text(path, most_bytes))

    def load[Model: BaseModel](self, model: type[Model], context: Any = None) -> Model:
        try:
            return model.model_validate(self.data, context=context)
        except ValidationError as error:
            raise self.error(*first_problem(error)) from None

    def error(self, message: str, place: Place = ()) -> ConformanceError:
        known: Place = ()
        for key in place:
            if (*known, _field_name(key)) in self._lines:
                known = (*known, _field_name(key))
        where = ".".join(map(str, place))
        return self._at_line(self._lines.get(known, 1), f"{where}: {message}" if where else message)

    def _parse(self, text: str) -> Any:
        # Events, unlike nodes, come without recursion, so the limits apply before any harm is done.
        events = yaml.parse(text, _LOADER)
        documents = []
        try:
            for event in events:
                if isinstance(event, yaml.DocumentStartEvent):
                    documents.append((event, self._build(next(events), events, ())[0]))
        except yaml.MarkedYAMLError as error:
            _refuse_leftovers(self.path, text, _LIKELY_LEFTOVERS)
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = _unseen_character(text, line)
            # A quote or a bracket that is left open shows only much later.
            start = error.context_mark.line + 1 if error.context_mark else line
            context = f", {error.context} that starts on line {start}" if start != line else ""
            raise self._at_line(line, f"not valid YAML: {error.problem}{context}{hint}") from None
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, text.find(chr(error.character))) + 1
            raise self._at_line(line, f"not valid YAML: it has the character U+{error.character:04X}") from None
        filled = [(event, data) for event, data in documents if data is not None]
        if len(filled) > 1:
            raise self._refuse(filled[1][0], "a second YAML document starts here; a file holds one")
        return filled[0][1] if filled else {}

    def _build(self, event: Any, events: Iterator[Any], place: Place) -> tuple[Any, int]:
        """The value that starts with this event, and how many levels lie below it."""
        self._lines.setdefault(place, event.start_mark.line + 1)
        nodes, characters = self._nodes, self._characters
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refuse(event, f"the alias *{event.anchor} has no anchor before it")
            anchored = self._anchors[event.anchor]
            self._count(event, len(place) + anchored.depth, anchored.nodes, anchored.characters)
            return anchored.value, anchored.depth
        if event.tag and event.tag not in _PLAIN_TAGS:
            raise self._refuse(event, f"the YAML tag '{event.tag}' is not supported. Quote text that starts with '!'")
        self._count(event, len(place), 1, len(getattr(event, "value", "")))
        value: Any
        depth = 0
        if isinstance(event, yaml.ScalarEvent):
            empty = event.value.lower() in ("", "~", "null")
            is_text = event.style or (event.tag or "").endswith(":str")
            value = event.value if is_text else None if empty else Unquoted(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                inner, below = self._build(item, events, (*place, str(len(value))))
                value.append(inner)
                depth = max(depth, below + 1)
        else:
            value, depth = self._build_mapping(events, place)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(value, self._nodes - nodes, self._characters - characters, depth)
        return value, depth

    def _build_mapping(self, events: Iterator[Any], place: Place) -> tuple[dict[str, Any], int]:
        mapping: dict[str, Any] = {}
        depth = 0
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refuse(key, "a key must be a word")
            if key.value in mapping:
                raise self._refuse(key, f"the key '{key.value}' is repeated")
            inner = (*place, _field_name(key.value))
            self._lines[inner] = key.start_mark.line + 1 if key.start_mark else 1
            self._characters += len(key.value)
            mapping[key.value], below = self._build(next(events), events, inner)
            depth = max(depth, below + 1)
        inherited = mapping.pop("<<", [])
        merged: dict[str, Any] = {}
        for parent in reversed(inherited) if isinstance(inherited, list) else [inherited]:
            if not isinstance(parent, dict):
                raise self.error("only a mapping can be merged", (*place, "<<"))
            merged |= parent
        return merged | mapping, depth

    def _count(self, event: Any, depth: int, nodes: int, characters: int) -> None:
        self._nodes += nodes
        self._characters += characters
        if depth > limits.YAML_DEPTH:
            raise self._refuse(event, f"nested past the limit of {limits.YAML_DEPTH} levels")
        if self._nodes > limits.YAML_NODES:
            raise self._refuse(event, f"past the limit of {limits.YAML_NODES:,} values, with aliases expanded")
        if self._characters > self._most_bytes:
            raise self._refuse(event, f"past the limit of {_in_units(self._most_bytes)}, with aliases expanded")

    def _refuse(self, event: Any, message: str) -> ConformanceError:
        return self._at_line(event.start_mark.line + 1, message)

    def _at_line(self, line: int, message: str) -> ConformanceError:
        """The message may quote the file, so a huge word in it is cut."""
        if len(message) > 2 * limits.MESSAGE_CHARACTERS:
            message = f"{message[: limits.MESSAGE_CHARACTERS]} ... {message[-limits.MESSAGE_CHARACTERS :]}"
        return ConformanceError(f"{self.path}:{line}: {message}")


def _unseen_character(text: str, line: int) -> str:
    """The usual causes of a syntax error that the eye cannot find."""
    lines = ["", *text.split("\n", line)][line - 1 : line + 1]
    for number, each in enumerate(lines, line - 1):
        if "\N{NO-BREAK SPACE}" in each:
            return f". Line {number} has a no-break space: put a plain one there"
    return ". Indent with spaces, not tabs" if "\t" in "".join(lines[1:]) else ""


def _in_units(size: int) -> str:
    return f"{size // limits.MIB} MiB" if size >= limits.MIB else f"{size // limits.KIB} KiB"


def read_text(path: Path, most_bytes: int) -> str:
    """A UTF-8 file's text, less any byte order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(min(most_bytes, path.stat().st_size or most_bytes) + 1)
        if len(data) > most_bytes:
            raise ConformanceError(f"{path}: larger than the limit of {_in_units(most_bytes)}")
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise ConformanceError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise ConformanceError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8") from None
    _refuse_leftovers(path, text, _SURE_LEFTOVERS)
    return text


def _refuse_leftovers(path: Path, text: str, patterns: dict[str, str]) -> None:
    """Lines that came from a merge, or along with text that was copied from a page."""
    lines = f"\n{text}"
    for cause, pattern in patterns.items():
        if match := re.search(pattern, lines):
            raise ConformanceError(f"{path}:{lines.count('\n', 0, match.end())}: {cause}") from None


def first_problem(error: ValidationError) -> tuple[str, Place]:
    """The first thing that pydantic found wrong, in plain words, and its place."""
    problem = error.errors()[0]
    place = tuple(key for key in problem["loc"] if key != "[key]")
    cause = problem.get("ctx", {}).get("error")
    if isinstance(cause, Exception):
        return str(cause), (*place, *getattr(cause, "place", ()))
    if problem["type"] == "missing":
        return "this key is required", place
    if problem["type"] in ("model_type", "dict_type"):
        return "expected keys and values", place
    if problem["type"] in ("tuple_type", "list_type"):
        return "expected a list", place
    if problem["type"] == "string_type":
        return "expected text" if problem["input"] is None else "expected text. Quote it if it has [, { or :", place
    if problem["type"] == "string_pattern_mismatch":
        return "a name has only letters, digits and underscores, and starts with no digit", place
    if problem["type"] in ("too_short", "too_long"):
        context = problem["ctx"]
        if "max_length" in context:
            return f"past the limit of {context['max_length']} entries", place
        return f"expected at least {context['min_length']}, not {context['actual_length']}", place
    if problem["type"] == "literal_error":
        choices = typing.cast(str, problem["ctx"]["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        return f"'{problem['input']}' is not allowed here. {suggestion(str(problem['input']), choices)}", place
    return problem["msg"][0].lower() + problem["msg"][1:], place
