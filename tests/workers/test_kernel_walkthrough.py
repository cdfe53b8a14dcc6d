"""docs/compiled-kernels.md and docs/protocol.md, followed in a folder of the user's own."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import sentence
from kernel_support import ZIG_CC, compile_kernels, declared, write_manifest

import conformance

STARTERS = Path(conformance.__file__).parent / "starters"
SOURCES = Path(__file__).parent / "kernels"
PAGE = Path(__file__).parents[2] / "docs" / "compiled-kernels.md"


def run(folder, *options):
    """The exit status, the cells and the `fail` findings."""
    command = [Path(sys.executable).with_name("conformance"), "run", "--backend", ".", "--profile", "quick"]
    finished = subprocess.run([*command, "--out", "out", *options], cwd=folder, capture_output=True, text=True)
    assert finished.returncode in (0, 1), finished.stderr
    result = json.loads((folder / "out" / "result.json").read_text())
    return finished.returncode, result["cells"], [each for each in result["findings"] if each["verdict"] == "fail"]


def reproduces(folder, finding):
    script = folder / "out" / "repro" / f"{finding['id']}.py"
    assert not re.search(r"^\s*(from|import) (conformance|kernel_guards)", script.read_text(), re.MULTILINE)
    finished = subprocess.run([sys.executable, script], cwd=folder, capture_output=True, text=True)
    assert not re.search("NameError|ImportError|ModuleNotFoundError", finished.stderr), finished.stderr
    return finished.returncode != 0


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("kind", ["c", pytest.param("wasm", marks=pytest.mark.slow)])
def test_a_starter_that_loses_nan(kind, tmp_path):
    folder = shutil.copytree(STARTERS / kind, tmp_path / "mine")
    make = ["make", "-B", f"CC={shlex.join(ZIG_CC)}"]
    source = (folder / "kernels.c").read_text()
    if kind == "wasm":  # its own minimum and maximum instructions keep NaN, even under -ffast-math
        (folder / "kernels.c").write_text(source.replace(" || __builtin_isnan(x[i])", ""))
    subprocess.run([*make, "CFLAGS=-O2 -ffast-math"] if kind == "c" else make, cwd=folder, check=True)
    status, _, findings = run(folder, "--op", "minimum", "--op", "clip_by_value")
    assert status == 1
    assert findings
    assert all("NaN" in sentence(finding) for finding in findings)
    assert reproduces(folder, findings[0])

    (folder / "kernels.c").write_text(source)
    subprocess.run(make, cwd=folder, check=True)
    assert not reproduces(folder, findings[0])
    status, cells, findings = run(folder, "--op", "minimum", "--op", "clip_by_value")
    assert (status, findings) == (0, [])
    passed = {(cell["op"], cell["dtype"]) for cell in cells if cell["verdict"] == "pass"}
    assert passed == {("minimum", "float32"), ("clip_by_value", "float32")}


@pytest.mark.slow
@pytest.mark.sampled
def test_variants_and_a_stated_over_read(tmp_path):
    manifest = """
        name: scalar
        options: {isa: scalar}
        kernels:
          clip_by_value: void f32_vclamp__$isa(size_t bytes, const float* x, float* out,
            const struct {float min; float max;}* params)
        variants:
          stated: {options: {isa: vector}, over_read: 16, in_place: x}
          unstated: {options: {isa: vector}}
          future: {cpu_features: altivec, library: never-built.so}
    """
    write_manifest(tmp_path, compile_kernels(SOURCES / "signatures.c", tmp_path / "kernels.so").name, manifest)
    _, cells, findings = run(tmp_path, "--op", "clip_by_value", "--dtype", "float32")
    verdicts = {cell["backend"]: cell["verdict"] for cell in cells}
    assert verdicts == {"scalar": "pass", "stated": "pass", "unstated": "fail", "future": "skipped"}
    assert [finding["kind"] for finding in findings] == ["side-effect"]
    assert reproduces(tmp_path, findings[0])


@pytest.mark.slow
def test_a_worker_in_c(tmp_path):
    subprocess.run([*ZIG_CC, "-O1", SOURCES / "worker.c", "-o", tmp_path / "worker"], check=True)
    claims = "{dtypes: int32, forms: tensor, mixed_dtypes: false, broadcast: none, min_rank: 1, max_rank: 1}"
    (tmp_path / "backend.yaml").write_text(f"command: ./worker\nclaims: {claims}\n")
    status, cells, _ = run(tmp_path, "--op", "minimum")
    assert status == 0
    assert [cell["dtype"] for cell in cells if cell["verdict"] == "pass"] == ["int32"]


def test_the_manifests_on_the_page_load(tmp_path):
    pages = PAGE.read_text() + PAGE.with_name("libraries.md").read_text()
    manifests = re.findall(r"```yaml\n((?:library|kernels):.*?)```", pages, re.DOTALL)
    assert len(manifests) == 5
    for text in manifests:
        (tmp_path / "backend.yaml").write_text(text if text.startswith("library") else f"library: a.so\n{text}")
        assert all(backend.manifest.ops for backend in declared(tmp_path))


@pytest.mark.parametrize("name", ["openblas", "xnnpack"])
def test_the_examples_are_short_and_load(name, tmp_path):
    manifest = (PAGE.parents[1] / "examples" / name / "backend.yaml").copy_into(tmp_path)
    assert len(manifest.read_text().splitlines()) < 40
    assert all(backend.manifest.ops for backend in declared(tmp_path))
