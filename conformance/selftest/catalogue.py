"""The catalogue of planted backends: where each is, and what a run must find in it."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, model_validator

from conformance import bundled
from conformance.backend.backend import Backend
from conformance.backend.discover import find_backends
from conformance.backend.requirements import missing_requirement
from conformance.result.model import Finding, Kind
from conformance.yamlfile import OneOrMore, Strict, YamlFile

CATALOGUE = bundled.BACKENDS / "planted" / "catalogue.yaml"


class Expected(Strict):
    kind: Kind | None
    says: re.Pattern[str] | None = None
    """Searched for in the finding's summary, with its conditions in it."""

    def is_met_by(self, finding: Finding) -> bool:
        return self.kind in (None, finding.kind) and (self.says is None or bool(self.says.search(finding.sentence)))

    def __str__(self) -> str:
        return (self.kind or "a fail") + (f" that says /{self.says.pattern}/" if self.says else "")


class Entry(Strict):
    ops: Annotated[tuple[str, ...], OneOrMore, Field(min_length=1)]
    manifest: str = ""
    """Has a backend of the entry's name. Without it, the backend is the file python/NAME.py."""


class Fault(Entry):
    finds: Annotated[tuple[Expected, ...], Field(min_length=1)]
    """In each of its ops."""

    @model_validator(mode="before")
    @classmethod
    def _one_or_more(cls, data: Any) -> Any:
        is_one = isinstance(data, dict) and isinstance(data.get("finds"), dict)
        return {**data, "finds": [data["finds"]]} if is_one else data


class Target(Strict):
    """A function to mutate."""

    file: str
    function: str
    """Part of its first line. It ends at the next line that is just a closing brace."""
    op: str
    kind: Kind | None = None


class Mutations(Strict):
    """Paths are relative to the catalogue."""

    manifest: str
    """Of a backend whose option `library` is what `build` makes."""
    source: str
    build: tuple[str, ...]
    """Arguments for Python, to which a copy of the source and the library's path are added."""
    requires: str
    """The package that `build` needs."""
    replace: dict[str, tuple[str, ...]]
    """Regular expressions, each with its replacements."""
    targets: dict[str, Target]
    equivalent: dict[str, str] = {}
    """Mutated lines that break no rule, each with the argument for that."""


class Pairs(Strict):
    manifest: str
    """Of a backend that has the two faults named by its options `first` and `second`."""
    hidden: dict[str, dict[str, str]] = {}
    """Per fault, those that change none of its answers when they are added to it, each with the argument for that."""


class Catalogue(Strict):
    faults: dict[str, Fault] = {}
    correct: dict[str, Entry] = {}
    mutations: Mutations
    pairs: Pairs


@dataclass(frozen=True)
class Subject:
    """A backend to run, and the fails to expect in each of its ops. A correct one has none."""

    name: str
    summary: str
    ops: tuple[str, ...]
    expected: tuple[Expected, ...]
    backend: Backend | None
    skipped: str = ""  # why there is no backend


def read_catalogue(path: Path) -> Catalogue:
    return YamlFile(path).load(Catalogue)


def planted_subject(name: str, entry: Entry, folder: Path) -> Subject:
    (backend,) = find_backends(f"{folder / entry.manifest}:{name}" if entry.manifest else f"{folder}/python/{name}.py")
    summary = backend.manifest.summary or ast.get_docstring(ast.parse(Path(str(backend.adapter)).read_bytes())) or ""
    missing = missing_requirement(backend) or ""
    expected = entry.finds if isinstance(entry, Fault) else ()
    return Subject(name, summary, entry.ops, expected, None if missing else backend, missing)
