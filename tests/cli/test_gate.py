"""A newcomer's path through docs/gate.md, in a project of their own."""

import contextlib
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from command_line import conformance, sentence, stored_fails, stored_result
from installed_tools import program

pytestmark = pytest.mark.usefixtures("own_project")
GUIDE = (Path(__file__).parents[2] / "docs" / "gate.md").read_text("utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.S)


(FAULTY,) = examples("python")
SOUND = "from numpy import minimum\n"
SECOND_FAULT = """
first = minimum

def minimum(x, y):
    result = np.array(first(x, y))
    if result.dtype == np.float32:
        result[result == np.inf] = 0
    return result
"""


BASELINE = Path("reports/known-findings.yaml")


def write(source):
    Path("kernels.py").write_text(source)


def run(more="", *, exits):
    return conformance(f"run --backend kernels.py --op minimum --dtype float32 --profile quick -j 1 {more}", exits)


@pytest.fixture(scope="module")
def accepted(tmp_path_factory):
    """The project after the guide's first two commands: a red run, and `accept`."""
    with contextlib.chdir(tmp_path_factory.mktemp("project")):
        write(FAULTY)
        first, accept, _ = [line.removeprefix("conformance ").split("#")[0] for line in examples("sh")[0].splitlines()]
        Path("printed.txt").write_text(conformance(f"{first} --dtype float32", exits=1))
        shutil.copytree("reports/latest", "red")
        conformance(accept)
        return Path.cwd()


@pytest.fixture
def project(accepted):
    shutil.copytree(accepted, ".", dirs_exist_ok=True)


def test_every_report_of_the_red_run_names_the_fault(project):
    (fault,) = stored_fails("red").values()
    assert "nan" in sentence(fault).lower()
    for name in ["printed.txt", "red/index.html", "red/junit.xml", "red/summary.md"]:
        assert fault["id"] in Path(name).read_text()
    assert Path(f"red/repro/{fault['id']}.py").is_file()


def test_a_known_fault_is_green_under_another_seed_and_profile(project):
    assert "PASS: no new fail. 1 known" in run("--seed 99", exits=0)
    assert stored_fails().keys() == stored_fails("red").keys()
    before = BASELINE.read_bytes()
    assert "Nothing to accept" in conformance("accept --reason again", exits=0)
    assert BASELINE.read_bytes() == before


@pytest.mark.slow
def test_a_second_fault_in_the_same_op_and_dtype_is_red(project):
    write(FAULTY + SECOND_FAULT)
    run(exits=1)
    new = stored_fails().keys() - stored_fails("red").keys()
    assert {id for id, fail in stored_fails().items() if not fail["known"]} == new != set()
    assert min(new) in conformance("diff red reports/latest", exits=1)
    assert "--reason" in conformance("accept", exits=2)
    conformance(f"accept {' '.join(id[:-1] for id in new)} --reason 'infinity too'", exits=0)
    run(exits=0)


def test_a_fixed_fault_is_green_and_can_be_dropped(project):
    (id,) = stored_fails("red")
    write(SOUND)
    assert "1 fixed" in run(exits=0)
    assert "1 fixed fail" in conformance("diff red reports/latest", exits=0)
    conformance("diff red reports/latest --fail-on-change", exits=1)
    conformance("accept --fixed", exits=0)
    assert id not in BASELINE.read_text()


def test_another_wrong_answer_is_red_until_accepted(project):
    write(FAULTY.replace("np.isnan(x), y,", "np.isnan(x), 7,"))
    assert "CHANGED" in run(exits=1)
    assert "Updated" in conformance("accept --reason 'now 7'", exits=0)
    run(exits=0)


def test_a_lost_function_is_red_until_accepted(project):
    write("from numpy import maximum\n")
    assert "no longer tested" in run("--op maximum", exits=1)
    assert not stored_result()["fixed"]
    conformance("accept --coverage", exits=0)
    conformance("run --backend kernels.py --dtype float32 --profile quick -j 1", exits=0)


@pytest.mark.slow
@pytest.mark.sampled
def test_shards_merge_into_the_whole_run(project):
    both = "run --backend kernels.py --backend numpy --op minimum --op maximum --dtype f32 --profile quick -j 1"
    write(FAULTY + "\nmaximum = np.fmax\n")
    conformance(f"{both} --out whole", exits=1)
    for number in (1, 2):
        conformance(f"{both} --shard {number}/2 --out s{number}", exits=(0, 1))
    assert "missing shard 2/2" in conformance("merge s1 --out merged", exits=2)
    conformance("merge s2 s1 --out merged", exits=1)
    whole, merged = stored_result("whole"), stored_result("merged")
    for each in whole["findings"] + merged["findings"]:
        del each["seconds"], each["others"]
    for key in ("findings", "cells", "backends"):
        assert merged[key] == whole[key]
    assert "No change" in conformance("diff whole merged --fail-on-change", exits=0)


def test_the_workflows_pass_actionlint(tmp_path):
    paths = []
    for number, workflow in enumerate(examples("yaml")):
        paths.append(tmp_path / f"{number}.yml")
        paths[-1].write_text(workflow)
    done = subprocess.run([program("actionlint"), *paths], capture_output=True, text=True)
    assert (len(paths), done.returncode) == (2, 0), done.stdout + done.stderr
