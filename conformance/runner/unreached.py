"""What the baseline lists as tested, and no unit of a run will reach, though the run did not choose to leave it out."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from conformance import limits
from conformance.backend.backend import Backend
from conformance.backend.discover import MANIFEST, bundled_backends
from conformance.backend.requirements import missing_requirement
from conformance.baseline.model import Baseline
from conformance.errors import ConformanceError
from conformance.project import project_root
from conformance.result.model import Untested
from conformance.runner.selection import Selection
from conformance.runner.settings import Settings
from conformance.yamlfile import read_text

_MOST_FOLDERS = 20_000


def unreached(
    baseline: Baseline, settings: Settings, backends: Collection[Backend], selection: Selection, dtypes: Collection[str]
) -> list[Untested]:
    lost = []
    for name, tested in baseline.tested.items():
        running = [each for each in backends if each.name == name]
        gone = "" if running else _why_gone(name, baseline, settings, backends)
        for op, all_dtypes in tested.items():
            if not (chosen := [each for each in all_dtypes if each in dtypes]) or not selection.covers(op):
                continue
            causes = {each.label: _why_left_out(each, op, selection.ops) for each in running} or {name: gone}
            lost += [Untested(op=op, backend=each, dtypes=chosen, cause=why) for each, why in causes.items() if why]
    return lost


def _why_left_out(backend: Backend, op: str, ops: Collection[str]) -> str:
    if op not in ops:
        return "there is no spec of this op. Name it with --spec or --like, or choose the other ops with --op"
    return "" if backend.runs(op) else "the manifest's `only` leaves it out"


def _why_gone(name: str, baseline: Baseline, settings: Settings, backends: Collection[Backend]) -> str:
    """One that exists was merely not chosen. One that does not may have become one that the baseline lacks."""
    unlisted = [each for each in backends if each.name not in baseline.tested]
    if settings.backends and not unlisted:
        return ""
    if (known := bundled_backends().get(name.partition(":")[0])) is not None:
        return (missing_requirement(known) or "") if known.manifest.by_default and not settings.backends else ""
    folders = {project_root(), *(each.folder.parent for each in backends if (each.folder / MANIFEST).exists())}
    if not unlisted or any(name in _names_in(folder, name) for folder in folders):
        return ""
    if any((each.folder / f"{name}.py").exists() for each in backends):
        return ""
    return f"no backend has this name. Is it misspelt, or is it now '{unlisted[0].name}'?"


def _names_in(root: Path, name: str) -> Iterator[str]:
    """The names that the Python files and the manifests below a folder give to backends."""
    mention = re.compile(rf"""(name:\s*["']?{re.escape(name)}(?![\w-])|[\s{{,]["']?{re.escape(name)}["']?:)""", re.I)
    for folder, inner, files in islice(os.walk(root), _MOST_FOLDERS):
        inner[:] = (
            [] if "pyvenv.cfg" in files else [each for each in inner if each[0] != "." and each != "node_modules"]
        )
        yield from [Path(folder).name] if MANIFEST in files else ()
        # Beside a manifest, a Python file is its adapter.
        yield from (each.removesuffix(".py") for each in files if each.endswith(".py") and MANIFEST not in files)
        for path in (Path(folder, each) for each in files if each.endswith((".yaml", ".yml"))):
            with suppress(ConformanceError):
                text = read_text(path, limits.SPEC_BYTES)
                if re.search(r"^(adapter|command|library):", text, re.I | re.M) and mention.search(text):
                    yield name
