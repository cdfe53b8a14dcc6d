"""The package as users get it, and the checkout as newcomers build it. Needs git and a package index."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parent.parent


def run(*command, cwd, expect=0, **options):
    finished = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False, **options)
    assert finished.returncode == expect, finished.stdout + finished.stderr
    return finished.stdout


def verdicts(out):
    found = {}
    for cell in json.loads((out / "result.json").read_text())["cells"]:
        found.setdefault(cell["backend"], set()).add(cell["verdict"])
    return found


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, less what git ignores, as a repository of its own."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        run("git", *command, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    """A folder with an environment, in which only the package and what it requires are ever installed."""
    folder = tmp_path_factory.mktemp("user")
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    return folder


def install(requirement, folder):
    pip = [sys.executable, "-m", "pip", "--python", "env/bin/python", "--quiet"]
    run(*pip, "uninstall", "--yes", "conformance", cwd=folder)
    run(*pip, "install", "--no-compile", requirement, cwd=folder)


def check_installed(folder):
    assert not list(folder.glob("env/lib/*/site-packages/ziglang"))
    no_compiler = {**os.environ, "PATH": str(folder / "env" / "bin")}
    selection = ["--op", "minimum", "--dtype", "int32", "--dtype", "float32", "--profile", "quick"]
    run("conformance", "run", *selection, "--out", "out", cwd=folder, env=no_compiler)
    found = verdicts(folder / "out")
    assert set(found) == {"c", "numpy", "wasm"}
    assert all("pass" in each and "fail" not in each for each in found.values())
    printed = run("env/bin/conformance", "run", "--backend", "numpy", "--op", "pad", "--dtype", "int8", cwd=folder)
    assert "1 known upstream" in printed, "NumPy has mended `pad`: choose another fault from docs/faults.md"


def test_a_wheel_built_from_the_sdist(repository, user, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", "dist", repository, cwd=tmp_path)
    (wheel,) = tmp_path.glob("dist/*.whl")
    assert not wheel.name.endswith("-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if "__pycache__" in name or "node_modules" in name]
        package = run("git", "ls-files", "conformance", cwd=repository).splitlines()
        assert {"conformance/py.typed", "conformance/starters/c/Makefile"} <= set(package) <= set(archive.namelist())
    install(wheel, user)
    check_installed(user)


@pytest.mark.sampled
def test_a_git_url(repository, user):
    install(f"git+{repository.as_uri()}", user)
    check_installed(user)


def test_a_broken_comparison_turns_make_run_red(repository, tmp_path):
    run("git", "clone", repository, "clone", cwd=tmp_path)
    clone = tmp_path / "clone"
    # This environment stands in for the one that make would set up; the clone's own code comes first on the path.
    make = ["make", "-o", ".venv/.installed", f"BIN={Path(sys.executable).parent}"]
    environment = {**os.environ, "PYTHONPATH": str(clone)}
    with (clone / "pyproject.toml").open("a") as settings:
        settings.write('\n[tool.conformance]\nbackends = ["c", "wasm"]\ndtypes = ["int32"]\nprofile = "quick"\n')
    # As after an earlier `make run`: the libraries are newer than their sources.
    for built in ROOT.glob("backends/*/build"):
        shutil.copytree(built, clone / built.relative_to(ROOT), copy_function=shutil.copy)
    source = clone / "backends" / "c" / "src" / "selection.h"
    broken = source.read_text().replace("x < y", "x > y")
    assert broken != source.read_text()
    source.write_text(broken)
    run(*make, "run", cwd=clone, env=environment, expect=2)  # make's own status for a failed recipe
    failing = {backend for backend, found in verdicts(clone / "reports" / "latest").items() if "fail" in found}
    assert {"c", "wasm"} <= failing
