"""Manifests of Python backends: their page, their variants, and other environments."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from backend_support import run, write_backend
from installed_tools import program

from conformance.backend.discover import find_backends
from conformance.backend.manifest import Cost, Manifest, OpEntry
from conformance.backend.requirements import missing_requirement
from conformance.errors import ConformanceError

PAGE = (Path(__file__).parents[2] / "docs" / "backends.md").read_text("utf-8")


def test_the_page_names_every_key():
    keys = {*Manifest.model_fields, *OpEntry.model_fields, *Cost.model_fields}
    assert keys <= set(re.findall(r"`(\w+)[`:]", PAGE))


def test_a_variant_merges_mappings_and_replaces_the_rest(tmp_path):
    manifest = """
options: {a: 1, b: 2}
requires: [first, second]
claims: {dtypes: floating, max_rank: 2}
ops: {minimum: {call: f, forms: tensor}, maximum: }
variants:
  other: {options: {b: 3}, requires: third, claims: {dtypes: f32}, ops: {minimum: g, maximum: {absent: true}}}
"""
    base, other = find_backends(write_backend(tmp_path, "base", manifest=manifest))
    assert [each.expression("minimum") for each in (base, other)] == ["f", "g"]
    assert [each.expression("maximum") for each in (base, other)] == ["maximum", None]
    assert (other.manifest.options, other.manifest.requires) == ({"a": 1, "b": 3}, ("third",))
    claims = other.claims("minimum")
    assert (claims.dtypes, claims.max_rank, claims.forms) == (("float32",), 2, ("tensor",))


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ("environment: {'A=B': c}", "3: environment"),
        ("claims: {min_rank: 3, max_rank: 2}", "3: claims.min_rank: this is above `max_rank`"),
        ("ops: {minimum: {min_length: 9, max_length: 8}}", "3: ops.minimum.min_length: this is above `max_length`"),
        ("ops: {minimum: 'np.minimum('}", "3: ops.minimum: this is no Python expression"),
        ("preload: absent.py", "3: preload: there is no file"),
        ("reproducer: absent.js.j2", "3: reproducer: there is no file"),
    ],
)
def test_a_bad_value_names_its_line(tmp_path, manifest, cause):
    with pytest.raises(ConformanceError, match=re.escape(f"a.yaml:{cause}")):
        find_backends(write_backend(tmp_path, "a", manifest=manifest))


@pytest.mark.slow
def test_an_environment_that_cannot_run_a_worker(tmp_path):
    backend = write_backend(tmp_path, "a")
    for name in ("empty", "bare/bin", "broken/bin"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "broken/bin/python").write_text("")
    (tmp_path / "bare/bin/python").symlink_to(os.path.realpath(sys.executable))
    (tmp_path / "bare/pyvenv.cfg").write_text("include-system-site-packages = false\n")
    report = run(tmp_path, [f"{backend}@{name}" for name in ("empty", "bare", "broken")])
    assert report.status == 2
    assert "empty has no bin/python" in report.printed
    assert "No module named 'numpy'" in report.error("a@bare")
    assert "Permission denied" in report.error("a@broken")


def test_an_npm_project_that_lacks_a_package(tmp_path):
    selector = f"{write_backend(tmp_path, 'a', manifest='requires: npm:absent')}@{tmp_path}"
    lack = missing_requirement(find_backends(selector)[0])
    assert lack == f"absent is not installed in {tmp_path}. To get it: conformance install {selector}"


@pytest.mark.slow
@pytest.mark.sampled
def test_python_3_7_with_only_numpy(tmp_path):
    environment = {**os.environ, "PYENV_VERSION": "3.7"}
    subprocess.run([program("python3.7"), "-m", "venv", "old"], cwd=tmp_path, env=environment, check=True)
    subprocess.run(["old/bin/pip", "install", "--quiet", "--no-compile", "numpy"], cwd=tmp_path, check=True)
    backend = write_backend(
        tmp_path, "a", "if not np.size(x): os.abort()\nreturn np.fmin(x, y)", "", "claims: {forms: tensor, min_rank: 1}"
    )
    report = run(tmp_path, [backend, f"{backend}@old"])
    assert report.result["backends"][1]["versions"]["python"].startswith("3.7.")
    assert {each["kind"]: each["backends"] for each in report.fails()} == {
        "crash": ["a", "a@old"],
        "value": ["a", "a@old"],
    }
    (value,) = [each for each in report.fails() if each["kind"] == "value"]
    again = subprocess.run(["old/bin/python", f"out/repro/{value['id']}.py"], cwd=tmp_path, capture_output=True)
    assert again.returncode == 1
    assert b"nan" in again.stdout + again.stderr
    assert b"Traceback" not in again.stderr
