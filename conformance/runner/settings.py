"""What to run: flags, over `[tool.conformance]` in the nearest pyproject.toml, over the defaults."""

import difflib
import os
import re
import shlex
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError

from conformance import limits
from conformance.baseline import model as baseline
from conformance.baseline import regressions
from conformance.errors import ConformanceError
from conformance.project import PYPROJECT, project_root
from conformance.result.store import DEFAULT_FOLDER
from conformance.yamlfile import AnyCase, DTypeNames, OneOrMore, Strict, first_problem, read_text

ProfileName = Literal["quick", "default", "deep", "exhaustive"]


def _shard(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", given)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ValueError(f"expected K/N with K from 1 to N, such as 2/4, not '{given}'")
    return int(match[1]), int(match[2])


def _split(given: Any) -> Any:
    names = [given] if isinstance(given, str) else given
    return (
        [word for name in names for word in str(name).replace(",", " ").split() or [""]]
        if isinstance(names, list | tuple)
        else given
    )


def _sizes(given: Any) -> Any:
    if not isinstance(given, str | list | tuple):
        return given
    pairs = [
        each.rpartition("=")
        for words in ([given] if isinstance(given, str) else given)
        for each in str(words).split(",")
    ]
    for name, equals, number in (each for each in pairs if not (each[0].strip() and each[2].strip().isdecimal())):
        raise ValueError(f"expected NAME=N, such as batch_size=1, not '{name}{equals}{number}'")
    return {name.strip(): int(number) for name, _, number in pairs}


def _split_backends(given: Any) -> Any:
    """At commas, except in the name of a file that exists."""
    names = [given] if isinstance(given, str) else given
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        return given
    return [part for name in names for part in ([name] if os.path.exists(name) else re.split(r"\s*,\s*", name))]


class Settings(Strict):
    backends: Annotated[tuple[str, ...], BeforeValidator(_split_backends)] = ()
    compare_with: Annotated[tuple[str, ...], BeforeValidator(_split_backends)] = ()
    """Backends that run only on the cells of the others, and never turn the gate red."""
    ops: Annotated[tuple[str, ...], BeforeValidator(_split)] = ()
    """Ops, kinds of op, or patterns."""
    dtypes: Annotated[DTypeNames, BeforeValidator(_split)] = ()
    specs: Annotated[tuple[Path, ...], OneOrMore] = ()
    like: Annotated[tuple[Path, ...], OneOrMore] = ()
    """Python files. Each public function is the reference for a backend's function of that name."""
    graphs: int = Field(0, ge=0, le=limits.GRAPHS)
    """So many graphs of the ops, in place of single calls."""
    model: Path | None = None
    """An ONNX file. Its own calls and runs of nodes are tested, in place of generated ones."""
    sizes: Annotated[dict[str, Annotated[int, Field(ge=1, le=limits.TENSOR_ELEMENTS)]], BeforeValidator(_sizes)] = {}
    """The model's symbolic sizes. Any that is left out is drawn."""
    profile: Annotated[ProfileName, AnyCase] = "default"
    seed: int = Field(0, ge=0, lt=1 << 64)
    shard: Annotated[tuple[int, int] | None, BeforeValidator(_shard)] = None
    out: Path = DEFAULT_FOLDER
    baseline: Path | None = None
    """The default is reports/known-findings.yaml, where it exists."""
    regressions: Path | None = None
    """Saved calls that every run includes. The default is reports/regressions.yaml, where it exists."""
    jobs: int | None = Field(None, ge=1)
    no_skips: bool = False
    """A backend that is skipped is an error."""

    @property
    def command(self) -> str:
        """The command that repeats the run."""
        words = ["conformance", "run"]
        for flag, values in (
            ("backend", self.backends),
            ("compare-with", self.compare_with),
            ("op", self.ops),
            ("dtype", self.dtypes),
            ("spec", self.specs),
            ("like", self.like),
            ("model", [self.model] if self.model else []),
            ("size", [f"{name}={size}" for name, size in self.sizes.items()]),
        ):
            words += [word for value in values for word in (f"--{flag}", str(value))]
        words += ["--graphs", str(self.graphs)] * bool(self.graphs)
        words += ["--profile", self.profile, "--seed", str(self.seed)]
        words += ["--shard", "{}/{}".format(*self.shard)] if self.shard else []
        return shlex.join([*words, *(["--baseline", str(self.baseline)] if self.baseline else [])])


def load_settings(**flags: Any) -> Settings:
    """Flags that are None or empty are not given."""
    given = {name: value for name, value in flags.items() if value is not None and value not in ([], ())}
    stored = _project_settings()
    try:
        return Settings.model_validate({**stored, **given})
    except ValidationError as error:
        problem, place = first_problem(error)
        flag = str(place[0]).removesuffix("s" if place[0] not in ("jobs", "graphs") else "").replace("_", "-")
        raise ConformanceError(f"--{flag}: {problem}") from None


def report_folder(given: Path | None) -> Path | None:
    """The one that the user chose, if any, as far as can be told even if other settings are wrong."""
    with suppress(ConformanceError, AttributeError, TypeError, RecursionError, ValueError):
        path = project_root() / PYPROJECT
        if given is None and path.is_file():
            text = read_text(path, limits.YAML_BYTES)
            stored = {key.lower(): value for key, value in _our_table(tomllib.loads(text), text, path).items()}
            given = path.parent / stored["out"] if "out" in stored else None
    return given


def _project_settings() -> dict[str, Any]:
    path = project_root() / PYPROJECT
    if not path.is_file():
        return {}
    text = read_text(path, limits.YAML_BYTES)
    try:
        stored = Settings.model_validate(_our_table(tomllib.loads(text), text, path))
    except tomllib.TOMLDecodeError as error:
        raise ConformanceError(f"{path}: not valid TOML: {error}") from None
    except ValidationError as error:
        problem, place = first_problem(error)
        start = max(text.lower().find("tool.conformance"), 0)
        key = (
            re.compile(rf"^\s*{re.escape(str(place[0])).replace('_', '[-_]')}\s*=", re.M | re.I).search(text, start)
            if place
            else None
        )
        line = text.count("\n", 0, key.end() if key else start) + 1
        raise ConformanceError(
            f"{path}:{line}: {'.'.join(map(str, ('tool.conformance', *place)))}: {problem}"
        ) from None
    except RecursionError, ValueError:
        raise ConformanceError(f"{path}: a value is nested too deeply, or a number is too long") from None
    values = {name: getattr(stored, name) for name in stored.model_fields_set}
    return values if path.parent == Path.cwd() else _anchored(values, path.parent)


def _our_table(document: dict[str, Any], text: str, path: Path) -> Any:
    """In any letter case. One that is misspelt or misplaced would be passed over, with all that it asks for."""
    tables: dict[tuple[str, ...], Any] = {(name,): table for name, table in document.items()}
    for outer, inner in document.items():
        if isinstance(inner, dict) and _is_like(outer, "tool"):
            tables |= {(outer, name): table for name, table in inner.items()}
    ours = [key for key in tables if _is_like(key[-1], "conformance")]
    for index, key in enumerate(ours):
        if index or ".".join(key).lower() != "tool.conformance":
            line = text.count("\n", 0, max(text.find(".".join(key)), 0)) + 1
            cause = "the settings are in one table, [tool.conformance]. Rename this one"
            raise ConformanceError(f"{path}:{line}: [{'.'.join(key)}]: {cause}")
    return tables[ours[0]] if ours else {}


def _is_like(word: str, meant: str) -> bool:
    return abs(len(word) - len(meant)) < 3 and bool(difflib.get_close_matches(word.lower(), [meant], cutoff=0.8))


def _anchored(values: dict[str, Any], root: Path) -> dict[str, Any]:
    """Paths in the file are relative to it, wherever the command is run."""
    anchored = {name: root / value if isinstance(value, Path) else value for name, value in values.items()}
    for name, default in (("baseline", baseline.DEFAULT_PATH), ("regressions", regressions.DEFAULT_PATH)):
        if name not in values and (root / default).exists() and not default.exists():
            anchored[name] = root / default
    for name in values.keys() & {"specs", "like"}:
        anchored[name] = [root / each for each in values[name]]
    for name in values.keys() & {"backends", "compare_with"}:
        anchored[name] = [
            str(root / each) if (root / re.split("[:@]", each)[0]).exists() and re.search(r"[/.]", each) else each
            for each in values[name]
        ]
    return anchored
