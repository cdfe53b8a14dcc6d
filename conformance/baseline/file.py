"""Rewrite a file of known faults: only the lines that must change, and all of them or none."""

import codecs
import json
import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from conformance.baseline.model import FORMAT, Baseline, load_baseline
from conformance.baseline.text import Plain, plain_baseline, plain_upstream
from conformance.baseline.upstream import UpstreamFaults
from conformance.baseline.yaml_edit import edited
from conformance.errors import ConformanceError
from conformance.result.files import locked, write_through
from conformance.yamlfile import YamlFile


@dataclass(frozen=True)
class FileKind:
    header: str
    load: Callable[[Path], Baseline]
    plain: Callable[[Baseline], Plain]


BASELINE = FileKind(
    "# Findings that we know of, and the cells that must stay tested. `conformance accept` writes this file.\n"
    "# It keeps your comments, and you may edit any summary or reason.\n",
    load_baseline,
    plain_baseline,
)
UPSTREAM = FileKind(
    "# The faults that this backend is known to have. `conformance accept --upstream` writes this file.\n"
    "# Findings with the same reason are one entry.\n",
    lambda path: YamlFile(path).load(UpstreamFaults).as_baseline(),
    plain_upstream,
)


def update_baseline(path: Path, change: Callable[[Baseline], Baseline], kind: FileKind = BASELINE) -> None:
    """Reads, changes and writes under one lock, so that two updates at once both count."""
    target = Path(os.path.realpath(path))  # a link stays a link
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with locked(target.parent):
            old = kind.load(path) if target.exists() else Baseline()
            new = change(old)
            if new != old:
                _write(target, old, new.model_copy(update={"format": FORMAT}), kind)
    except OSError as error:
        raise ConformanceError(f"{path}: cannot be written, and is unchanged: {error.strerror}") from None


def _write(target: Path, old: Baseline, new: Baseline, kind: FileKind) -> None:
    exists = target.exists()
    if exists:
        target.open("r+b").close()  # replacing a file would get round its being read-only
    before = target.read_bytes() if exists else kind.header.encode()
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    text = edited(before.decode("utf-8-sig"), kind.plain(old), kind.plain(new))
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".conformance-") as folder:
        staged = Path(folder, target.name)
        write_through(staged, mark + text.encode())
        _check_reads_as(staged, new, target, kind)
        if exists:
            shutil.copymode(target, staged)
        staged.replace(target)


def _check_reads_as(staged: Path, meant: Baseline, target: Path, kind: FileKind) -> None:
    def text(baseline: Baseline) -> str:
        """A NaN among the attributes is not equal to itself, and a lone surrogate is written as its escape."""
        written = json.dumps(kind.plain(baseline), sort_keys=True, ensure_ascii=False).replace("\\\\", "\\")
        return written.encode(errors="backslashreplace").decode()

    try:
        if text(kind.load(staged)) == text(meant):
            return
        cause = "the edit would also change something else, such as an alias of an edited value"
    except ConformanceError as error:
        cause = f"after the edit it would not load: {str(error).removeprefix(str(staged)).split(': ', 1)[-1]}"
    raise ConformanceError(f"{target}: is unchanged, since {cause}")
