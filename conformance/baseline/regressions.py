"""Saved calls, which every run includes."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import Field, model_validator

from conformance import limits
from conformance.baseline.yaml_edit import edited
from conformance.errors import ConformanceError
from conformance.result.files import locked, write_through
from conformance.result.model import Call
from conformance.spec.stored import StoredCall
from conformance.yamlfile import PlacedError, Strict, YamlFile

FORMAT = 2
DEFAULT_PATH = Path("reports/regressions.yaml")
_HEADER = "# Calls that every run includes. `conformance try --save` adds to this file, and keeps your comments.\n"


class Regression(StoredCall):
    note: str = ""

    @model_validator(mode="after")
    def _has_op(self) -> Regression:
        if not (self.op or self.steps):
            raise PlacedError("this key is required", "op")
        return self


class Regressions(Strict):
    format: int = Field(FORMAT, ge=1, le=FORMAT)
    calls: tuple[Regression, ...] = Field((), fail_fast=True)


def save_regression(path: Path, call: Call, note: str = "") -> bool:
    """Whether the call was added: it is not if it is there already. The file is changed whole or not at all."""
    target = Path(os.path.realpath(path))  # a link stays a link
    added = Regression(op=call.op, operands=call.operands, attributes=call.attributes, note=note)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with locked(target.parent):
            old = YamlFile(path).load(Regressions).calls if target.exists() else ()
            if any(each.model_copy(update={"note": note}) == added for each in old):
                return False
            _add(target, old, added)
    except OSError as error:
        raise ConformanceError(f"{path}: cannot be written, and is unchanged: {error.strerror}") from None
    return True


def _add(target: Path, old: tuple[Regression, ...], added: Regression) -> None:
    before = f"{_HEADER}format: {FORMAT}\n"
    if target.exists():
        with target.open("r+b") as file:  # replacing a file would get round its being read-only
            before = file.read().decode()
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".conformance-") as folder:
        staged = Path(folder, target.name)
        for text in _texts_with(before, list(map(_plain, old)), _plain(added)):
            write_through(staged, text.encode())
            with suppress(ConformanceError):
                if YamlFile(staged).load(Regressions).calls == (*old, added):
                    if target.exists():
                        shutil.copymode(target, staged)
                    staged.replace(target)
                    return
    most = limits.YAML_BYTES // limits.MIB
    raise ConformanceError(f"{target}: is unchanged, since with this call it would not load. Its limit is {most} MiB")


def _texts_with(before: str, old: list[dict[str, Any]], added: dict[str, Any]) -> Iterator[str]:
    """First with lines added at the end; then, for a file that is laid out otherwise, with its list written anew."""
    newline = "\r\n" if "\r\n" in before else "\n"
    if item := re.search(r"^( *)-\s", before, re.MULTILINE):
        lines = edited("", {}, {"calls": [added]}).splitlines()[1:]
        ending = "" if before.endswith("\n") else newline
        yield before + ending + "".join(item[1] + line.removeprefix("  ") + newline for line in lines)
    yield edited(before.removeprefix("\ufeff"), {"calls": old} if old else {}, {"calls": [*old, added]})


def _plain(call: Regression) -> dict[str, Any]:
    return call.model_dump(exclude_defaults=True)
