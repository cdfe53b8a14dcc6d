"""Every planted fault is caught and named, and its reproducer fails until the fault is repaired."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance

from conformance import bundled
from conformance.backend.discover import find_backends
from conformance.selftest.catalogue import CATALOGUE, read_catalogue

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_project")]
PLANTED = CATALOGUE.parent
KNOWN = read_catalogue(CATALOGUE)


def sampled(names):
    """The defining cases are always run."""
    return [pytest.param(name, marks=[] if name.startswith("defining_") else pytest.mark.sampled) for name in names]


@pytest.fixture(scope="module")
def repaired(tmp_path_factory):
    """The planted C kernels without their faults."""
    folder = tmp_path_factory.mktemp("repaired")
    (folder / "src").mkdir()
    for source in (PLANTED / "src").iterdir():
        (folder / "src" / source.name).write_text(source.read_text().replace("define FAULTY 1", "define FAULTY 0"))
    libraries = [folder / "planted.so", folder / "planted.wasm"]
    compile_py = bundled.BACKENDS / "c" / "compile.py"
    subprocess.run([sys.executable, compile_py, "--source", folder / "src", *libraries], check=True)
    return folder


def selftest(name, profile, exits):
    return conformance(f"selftest --only {name} --profile {profile} --jobs 1 --out out", exits)


def fails_of(name):
    findings = json.loads(Path("out/seed-0/result.json").read_text())["findings"]
    return [each for each in findings if each["verdict"] == "fail" and name in each["backends"]]


def script_of(finding):
    return Path("out/seed-0/repro", f"{finding['id']}.py")


def status_of(script, *arguments):
    return subprocess.run([sys.executable, script, *arguments], capture_output=True, timeout=120).returncode


def shows_the_fault(script):
    return (status := status_of(script)) == 1 or status < 0


def with_other_text(script, old, new):
    assert old in script.read_text()
    Path("changed.py").write_text(script.read_text().replace(old, new))
    return "changed.py"


@pytest.mark.parametrize("name", sampled(KNOWN.faults))
def test_fault(name, repaired):
    # The default profile starts with the cases of the quick one, so it is needed only for what that misses.
    if "Not as expected" in selftest(name, "quick", exits=(0, 1)):
        selftest(name, "default", exits=0)
    fault, fails = KNOWN.faults[name], fails_of(name)
    assert len(fails) == len(fault.ops) * len(fault.finds)
    for script in map(script_of, fails):
        assert shows_the_fault(script)
        if library := fault.manifest and find_backends(str(PLANTED / fault.manifest))[0].manifest.library:
            assert status_of(script, repaired / Path(library).name) == 0
        else:
            assert status_of(script, PLANTED / "python" / "sound.py") == 0


@pytest.mark.parametrize("name", sampled(KNOWN.correct))
def test_correct_backend(name):
    assert "clean" in selftest(name, "default", exits=0)
    assert fails_of(name) == []


@pytest.mark.sampled
@pytest.mark.parametrize("target", KNOWN.mutations.targets)
def test_mutants(target):
    selftest(f"mutant_{target}_", "quick", exits=0)
    findings = json.loads(Path("out/seed-0/result.json").read_text())["findings"]
    fails = [each for each in findings if each["verdict"] == "fail"]
    assert len(fails) > 3
    for finding in fails:
        mutant = Path("out", finding["backends"][0], "mutant.so").absolute()
        assert shows_the_fault(script_of(finding))
        sound = with_other_text(script_of(finding), str(mutant), str(bundled.BACKENDS / "c/build/kernels.so"))
        assert status_of(sound) == 0
