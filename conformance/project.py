"""The user's project: where its settings are read, and what the paths in its reports are relative to."""

from pathlib import Path

PYPROJECT = "pyproject.toml"


def project_root() -> Path:
    """The folder of the nearest pyproject.toml, or else the current one."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / PYPROJECT).is_file()), here)
