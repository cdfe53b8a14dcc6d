"""Read a YAML file into a pydantic model, with errors that name the file, the line and the cause.

Scalars reach the model as text and the model decides what they are, so `no`, `1e3` and `.NaN` are never guessed at.
"""

import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from conformance import limits
from conformance.errors import ConformanceError, suggestion
from conformance.names import dtype_name, dtype_names

Place = tuple[str | int, ...]
_Model = TypeVar("_Model", bound=BaseModel)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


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
        read = {}
        for key, value in data.items():
            name = _field_name(key)
            if name not in cls.model_fields:
                raise PlacedError(f"unknown key. {suggestion(str(key), cls.model_fields)}", key)
            if name in read:
                raise PlacedError("this key is repeated", key)
            read[name] = value
        # A key with nothing after it is as good as absent.
        return {name: value for name, value in read.items() if value is not None}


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
    truths = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
    for read in (
        lambda text: truths[text.lower()],
        int,
        lambda text: float(text.lower().replace(".n", "n").replace(".i", "i")),
    ):
        try:
            return read(value)
        except (KeyError, ValueError):
            continue
    return str(value)


OneOrMore = BeforeValidator(_as_list)
Words = BeforeValidator(_as_words)
AnyCase = BeforeValidator(_lower)
FreeForm = Annotated[dict[str, Any], BeforeValidator(_typed)]
DTypeName = Annotated[str, AfterValidator(dtype_name)]
DTypeNames = Annotated[tuple[str, ...], Words, AfterValidator(dtype_names)]


class YamlFile:
    """A parsed file that remembers the line of every value."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {}
        self._nodes = 0
        self.data = self._parse(read_text(path, limits.YAML_BYTES))

    def load(self, model: type[_Model]) -> _Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise self.error(*first_problem(error)) from None

    def error(self, message: str, place: Place = ()) -> ConformanceError:
        known: Place = ()
        for key in place:
            if (*known, _field_name(key)) in self._lines:
                known = (*known, _field_name(key))
        where = ".".join(map(str, place))
        return ConformanceError(f"{self.path}:{self._lines.get(known, 1)}: {where + ': ' if where else ''}{message}")

    def _parse(self, text: str) -> Any:
        # Events, unlike nodes, come without recursion, so the limits apply before any harm is done.
        events = yaml.parse(text, _LOADER)
        documents = []
        try:
            for event in events:
                if isinstance(event, yaml.DocumentStartEvent):
                    documents.append((event, self._build(next(events), events, (), {})))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            tabs = ". Indent with spaces, not tabs" if "\t" in "".join(text.splitlines()[line - 1 : line]) else ""
            raise ConformanceError(f"{self.path}:{line}: not valid YAML: {error.problem}{tabs}") from None
        except yaml.YAMLError as error:
            raise ConformanceError(f"{self.path}: not valid YAML: {str(error).splitlines()[0]}") from None
        filled = [(event, data) for event, data in documents if data is not None]
        if len(filled) > 1:
            raise self._refuse(filled[1][0], "a second YAML document starts here; a file holds one")
        return filled[0][1] if filled else {}

    def _build(self, event: Any, events: Iterator[Any], place: Place, anchors: dict[str, tuple[Any, int]]) -> Any:
        self._lines.setdefault(place, event.start_mark.line + 1)
        before = self._nodes
        value: Any
        if len(place) > limits.YAML_DEPTH:
            raise self._refuse(event, f"nested past the limit of {limits.YAML_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise self._refuse(event, f"the alias *{event.anchor} has no anchor before it")
            value, size = anchors[event.anchor]
            self._nodes += size
        elif isinstance(event, yaml.ScalarEvent):
            empty = event.value.lower() in ("", "~", "null")
            value = event.value if event.style else None if empty else Unquoted(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self._build(item, events, (*place, str(len(value))), anchors))
        else:
            value = self._build_mapping(events, place, anchors)
        self._nodes += 1
        if self._nodes > limits.YAML_NODES:
            raise self._refuse(event, f"past the limit of {limits.YAML_NODES:,} values, with aliases expanded")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            anchors[event.anchor] = value, self._nodes - before
        return value

    def _build_mapping(self, events: Iterator[Any], place: Place, anchors: dict[str, tuple[Any, int]]) -> Any:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refuse(key, "a key must be a word")
            if key.value in mapping:
                raise self._refuse(key, f"the key '{key.value}' is repeated")
            inner = (*place, _field_name(key.value))
            self._lines[inner] = key.start_mark.line + 1 if key.start_mark else 1
            mapping[key.value] = self._build(next(events), events, inner, anchors)
        inherited = mapping.pop("<<", [])
        for parent in inherited if isinstance(inherited, list) else [inherited]:
            if not isinstance(parent, dict):
                raise self.error("only a mapping can be merged", (*place, "<<"))
            mapping = {**parent, **mapping}
        return mapping

    def _refuse(self, event: Any, message: str) -> ConformanceError:
        return ConformanceError(f"{self.path}:{event.start_mark.line + 1}: {message}")


def read_text(path: Path, most_bytes: int) -> str:
    """A UTF-8 file's text, less any byte order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(min(most_bytes, path.stat().st_size or most_bytes) + 1)
        if len(data) > most_bytes:
            raise ConformanceError(f"{path}: larger than the limit of {most_bytes // limits.MIB} MiB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise ConformanceError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise ConformanceError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8") from None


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
    if problem["type"] == "literal_error":
        choices = typing.cast(str, problem["ctx"]["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        return f"'{problem['input']}' is not allowed here. {suggestion(str(problem['input']), choices)}", place
    return problem["msg"][0].lower() + problem["msg"][1:], place
