"""Build and install the package at one end of what it supports, and run test_installed.py on it. Needs micromamba.

lowest    the oldest Python, with each lower bound of pyproject.toml as a pin
newest    the newest Python, with the newest releases
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Named, since a new Python comes out some time before the dependencies have wheels for it.
NEWEST_PYTHON = "3.15"


def pinned(requirement: str) -> str:
    versions, semicolon, marker = requirement.partition(";")
    if ">=" not in versions:
        sys.exit(f"pyproject.toml: {requirement} has no lower bound")
    return versions.replace(">=", "==") + semicolon + marker


def python_and_requirements(end: str) -> tuple[str, list[str]]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project, to_build = settings["project"], settings["build-system"]["requires"]
    requirements = [*to_build, *project["dependencies"], *project["optional-dependencies"]["pytest"]]
    if end == "newest":
        return NEWEST_PYTHON, requirements
    return project["requires-python"].removeprefix(">="), list(map(pinned, requirements))


def check(end: str, folder: Path) -> None:
    # Nothing may lead back to the checkout. And with bytecode, each command starts in a fraction of the time.
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PYTEST"))}
    environment["PYTHONNOUSERSITE"] = "1"

    def run(*command: str | Path) -> None:
        if status := subprocess.run(command, cwd=folder, env=environment, check=False).returncode:
            sys.exit(f"{end}: {' '.join(map(str, command))} exited with {status}")

    version, requirements = python_and_requirements(end)
    prefix, python = folder / "env", folder / "env" / "bin" / "python"
    pip: list[str | Path] = [python, "-m", "pip", "--no-input"]
    install = [*pip, "install", "--quiet", "--no-compile", "--only-binary=:all:", "--root-user-action=ignore"]
    create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
    run(*create, "--prefix", prefix, f"python={version}", "pip")
    run(*install, "build", *requirements)
    # By way of the sdist, so that the checkout's compiled kernels are left alone.
    run(python, "-m", "build", "--quiet", "--no-isolation", "--outdir", "dist", ROOT)
    run(*install, *folder.glob("dist/*.whl"), *requirements)
    run(python, "--version")
    run(*pip, "list", "--format=freeze")
    run(python, "-m", "pytest", "--quiet", shutil.copy(ROOT / ".ci" / "test_installed.py", folder))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("end", choices=["lowest", "newest"])
    chosen = parser.parse_args().end
    with tempfile.TemporaryDirectory() as scratch:
        check(chosen, Path(scratch))
