"""Whether a backend is installed, and whether this CPU can run it."""

import importlib.util
import os
import shlex
import shutil
import sys
from pathlib import Path

from conformance.backend.backend import Backend
from conformance.backend.cpu import cpu_features
from conformance.errors import ConformanceError


def interpreter(backend: Backend) -> Path:
    """The Python that runs the backend's adapter."""
    if backend.env is None or backend.manifest.command:
        return Path(sys.executable)
    python = backend.env / "bin" / "python"
    if not python.is_file():
        raise ConformanceError(f"backend '{backend.selector}': {backend.env} has no bin/python")
    return python


def npm_project(backend: Backend) -> Path:
    """The folder whose node_modules serve the backend."""
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute()
    return backend.env or cache_home / "conformance" / "npm"


def missing_requirement(backend: Backend) -> str | None:
    """What is not installed, and how to get it."""
    for requirement in backend.manifest.requires:
        if not _is_met(requirement, backend):
            kind, _, name = requirement.rpartition(":")
            where, command = "", backend.manifest.install
            if kind == "npm" and backend.env:
                where, command = f" in {backend.env}", shlex.join(["conformance", "install", backend.selector])
            return f"{name} is not installed{where}" + (f". To get it: {command}" if command else "")
    return None


def missing_cpu_feature(backend: Backend) -> str | None:
    """An emulator's worker says what that lacks."""
    if backend.emulator:
        return None
    lacking = [name for name in backend.manifest.features_needed if name not in cpu_features()]
    return f"this CPU lacks {', '.join(lacking)}" if lacking else None


def _is_met(requirement: str, backend: Backend) -> bool:
    kind, _, name = requirement.rpartition(":")
    if kind == "program":
        return any(shutil.which(choice) for choice in name.split("|"))
    if kind == "file":
        return (backend.folder / name).exists()
    if kind == "npm":
        return (npm_project(backend) / "node_modules" / name / "package.json").is_file()
    # Another environment's modules show when its worker starts.
    return backend.env is not None or importlib.util.find_spec(name.partition(".")[0]) is not None
