"""Rewrite the baseline's file: only the lines that must change, and all of them or none."""

import codecs
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from conformance.errors import ConformanceError
from conformance.result.baseline import Baseline, Entry, StoredCall, load_baseline
from conformance.result.dtype_lists import short_dtypes
from conformance.result.files import locked, write_through
from conformance.result.yaml_edit import Quoted, edited

_HEADER = """\
# Findings that we know of, and the cells that must stay tested. `conformance accept` writes this file.
# It keeps your comments, and you may edit any summary or reason.
"""


def update_baseline(path: Path, change: Callable[[Baseline], Baseline]) -> None:
    """Reads, changes and writes under one lock, so that two updates at once both count."""
    target = Path(os.path.realpath(path))  # a link stays a link
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with locked(target.parent):
            old = load_baseline(path) if target.exists() else Baseline()
            new = change(old)
            if new != old:
                _write(target, old, new)
    except OSError as error:
        raise ConformanceError(f"{path}: cannot be written, and is unchanged: {error.strerror}") from None


def _write(target: Path, old: Baseline, new: Baseline) -> None:
    exists = target.exists()
    if exists:
        target.open("r+b").close()  # replacing a file would get round its being read-only
    before = target.read_bytes() if exists else _HEADER.encode()
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    text = edited(before.decode("utf-8-sig"), _plain(old), _plain(new))
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".conformance-") as folder:
        staged = Path(folder, target.name)
        write_through(staged, mark + text.encode())
        _check_reads_as(staged, new, target)
        if exists:
            shutil.copymode(target, staged)
        staged.replace(target)


def _check_reads_as(staged: Path, meant: Baseline, target: Path) -> None:
    try:
        # Compared as text, since a NaN among the attributes is not equal to itself.
        if edited("", {}, _plain(load_baseline(staged), True)) == edited("", {}, _plain(meant, True)):
            return
        cause = "the edit would also change something else, such as an alias of an edited value"
    except ConformanceError as error:
        cause = f"after the edit it would not load: {str(error).removeprefix(str(staged)).split(': ', 1)[-1]}"
    raise ConformanceError(f"{target}: is unchanged, since {cause}")


def _plain(baseline: Baseline, sort: bool = False) -> dict[str, Any]:
    order: Any = sorted if sort else list
    plain: dict[str, Any] = {"format": baseline.format, "findings": list(map(_plain_entry, baseline.findings))}
    tested = {
        backend: {op: tuple(short_dtypes(dtypes)) for op, dtypes in order(ops.items())}
        for backend, ops in order(baseline.tested.items())
    }
    return plain | ({"tested": tested} if tested else {})


def _plain_entry(entry: Entry) -> dict[str, Any]:
    """In the order that a reviewer reads: what and why first, then the case."""
    written = {
        "dtypes": tuple(short_dtypes(entry.dtypes)),
        "triggers": list(entry.triggers),
        "call": _plain_call(entry.call),
        "earlier": list(map(_plain_call, entry.earlier)),
        "later": list(map(_plain_call, entry.later)),
    }
    return {name: written.get(name, value) for name, value in entry.model_dump(exclude_defaults=True).items()}


def _plain_call(call: StoredCall) -> dict[str, Any]:
    return call.model_dump(exclude_defaults=True) | ({"attributes": _typed(call.attributes)} if call.attributes else {})


def _typed(value: Any) -> Any:
    """Unquoted text such as `inf` would be read back as a number."""
    if isinstance(value, dict):
        return {name: _typed(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return tuple(map(_typed, value))
    return Quoted(value) if isinstance(value, str) else value
