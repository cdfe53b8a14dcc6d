"""conformance init"""

import os
import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from conformance.errors import ConformanceError

_STARTERS = Path(__file__).parents[1] / "starters"
_SOURCE_SUFFIXES = ("", ".c", ".h", ".py", ".yaml")  # not what a build may have left beside them


class Starter(StrEnum):
    PYTHON = "python"
    C = "c"
    WASM = "wasm"
    SPEC = "spec"


def init(
    kind: Annotated[
        Starter,
        typer.Argument(
            metavar="KIND", case_sensitive=False, help="python, c or wasm for a backend; spec for a new op."
        ),
    ],
    folder: Annotated[
        Path | None, typer.Argument(metavar="DIR", help="The default is my-kernels, or my-op for a spec.")
    ] = None,
) -> None:
    """Write a working starter. No file is ever overwritten."""
    from conformance.report.screen import Screen

    folder = folder or Path("my-op" if kind is Starter.SPEC else "my-kernels")
    files = _files_of(kind)
    _write(folder, files)
    screen = Screen()
    screen.line(f"Wrote {', '.join(files)} in {folder}. Next:")
    for words in _next_commands(kind, folder, list(files)):
        screen.line("  ", (shlex.join(words), "bold"))
    screen.show()


def _files_of(kind: Starter) -> dict[str, str]:
    from conformance.schemas import schema_text

    sources = [path for path in (_STARTERS / kind).iterdir() if path.is_file() and path.suffix in _SOURCE_SUFFIXES]
    files = {path.name: path.read_text(encoding="utf-8") for path in sorted(sources)}
    for name in [each for each in files if each.endswith(".yaml")]:
        schema = "manifest" if name == "backend.yaml" else "spec"
        files[name] = f"# yaml-language-server: $schema={schema}.schema.json\n{files[name]}"
        files[f"{schema}.schema.json"] = schema_text(schema)
    return files


def _write(folder: Path, files: dict[str, str]) -> None:
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise ConformanceError(f"{folder} already has {', '.join(taken)}, so nothing was written. Name another folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise ConformanceError(f"{error.filename or folder}: cannot be written: {error.strerror}") from None


def _next_commands(kind: Starter, folder: Path, names: list[str]) -> list[list[str]]:
    # With a slash, a folder is never taken for a bundled backend of the same name.
    here = os.path.join(".", folder) if folder.parts else "."
    if kind is Starter.SPEC:
        spec, backend = (next(folder / name for name in names if name.endswith(end)) for end in (".yaml", ".py"))
        return [["conformance", "run", "--spec", str(spec), "--backend", str(backend), "--op", spec.stem]]
    return [*([["make", "-C", here]] if "Makefile" in names else []), ["conformance", "run", "--backend", here]]
