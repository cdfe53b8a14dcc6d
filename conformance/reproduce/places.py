"""Where a script finds a backend's files, so that it runs in another checkout and on another machine."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance import bundled
from conformance.backend.backend import Backend
from conformance.project import PYPROJECT, project_root


@dataclass(frozen=True)
class Place:
    path: str
    within: Literal["project", "package", ""]  # what it is relative to, if anything


def project_marker() -> str:
    """The file that tells the project's root from other folders, if it has one."""
    return PYPROJECT if (project_root() / PYPROJECT).is_file() else ""


def place_of(path: Path) -> Place:
    """A path that leaves the project by `..` moves with it. Any other outside it stays as it is."""
    project, real = project_root(), path.resolve()
    if real.is_relative_to(bundled.BACKENDS.resolve()):
        return Place(os.path.relpath(real, bundled.BACKENDS.resolve()), "package")
    # As it is written, a link in the project is followed afresh in each checkout.
    if path.is_relative_to(project) and Path(os.path.normpath(path)).resolve() == real:
        return Place(os.path.relpath(path, project), "project")
    if path.is_relative_to(project) or real.is_relative_to(project):
        return Place(os.path.relpath(real, project), "project")
    return Place(str(path), "")


def place_in(backend: Backend, name: str) -> Place:
    """Of a path in its manifest, reached as the user reached the manifest."""
    named = Path(re.split("[:@]", backend.selector)[0]).absolute()
    folder = next((each for each in (named, named.parent) if each.resolve() == backend.folder), backend.folder)
    return place_of(folder / name)


def project_search(held: str) -> str:
    """Source that sets `project` to the nearest root that holds this path. It needs `sys` and `Path`."""
    lines = ["folders = [Path.cwd(), *Path.cwd().parents, *Path(sys.argv[0]).resolve().parents]"]
    if marker := project_marker():
        lines.append(f"folders = [each for each in folders if (each / {marker!r}).exists()]")
    lines.append(f"project = next((each for each in folders if (each / {held!r}).exists()), Path.cwd())")
    return "\n".join(lines)
