"""A newcomer's path through docs/gate.md, by the real command, in a project of their own."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from installed_tools import program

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


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.baseline = folder / "reports" / "known-findings.yaml"

    def write(self, source):
        (self.folder / "kernels.py").write_text(source)

    def __call__(self, arguments, exits):
        command = [Path(sys.executable).with_name("conformance"), *shlex.split(arguments)]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=120)
        assert done.returncode in ((0, 1) if exits is None else (exits,)), done.stdout + done.stderr
        return done.stdout + done.stderr

    def run(self, more="", *, exits):
        return self(f"run --backend kernels.py --op minimum --dtype float32 --profile quick {more}", exits)

    def result(self, folder="reports/latest"):
        return json.loads((self.folder / folder / "result.json").read_text())

    def fails(self, folder="reports/latest"):
        return {each["id"]: each for each in self.result(folder)["findings"] if each["verdict"] == "fail"}


@pytest.fixture(scope="module")
def accepted(tmp_path_factory):
    """The project after the guide's first two commands: a red run, and `accept`."""
    project = Project(tmp_path_factory.mktemp("project"))
    project.write(FAULTY)
    run, accept, _ = [line.removeprefix("conformance ").split("#")[0] for line in examples("sh")[0].splitlines()]
    (project.folder / "printed.txt").write_text(project(f"{run} --dtype float32", exits=1))
    shutil.copytree(project.folder / "reports" / "latest", project.folder / "red")
    project(accept, exits=0)
    return project


@pytest.fixture
def project(accepted, tmp_path):
    return Project(shutil.copytree(accepted.folder, tmp_path / "my projéct"))


def test_every_report_of_the_red_run_names_the_fault(project):
    (fault,) = project.fails("red").values()
    assert "nan" in fault["summary"].lower()
    for name in ["printed.txt", "red/index.html", "red/junit.xml", "red/summary.md"]:
        assert fault["id"] in (project.folder / name).read_text()
    assert (project.folder / "red" / "repro" / f"{fault['id']}.py").is_file()


def test_a_known_fault_is_green_under_another_seed_and_profile(project):
    assert "PASS: no new fail. 1 known" in project.run("--seed 99", exits=0)
    assert project.fails().keys() == project.fails("red").keys()
    before = project.baseline.read_bytes()
    assert "Nothing to accept" in project("accept --reason again", exits=0)
    assert project.baseline.read_bytes() == before


def test_a_second_fault_in_the_same_op_and_dtype_is_red(project):
    project.write(FAULTY + SECOND_FAULT)
    project.run(exits=1)
    new = project.fails().keys() - project.fails("red").keys()
    assert {id for id, fail in project.fails().items() if not fail["known"]} == new != set()
    assert min(new) in project("diff red reports/latest", exits=1)
    assert "--reason" in project("accept", exits=2)
    project(f"accept {' '.join(id[:-1] for id in new)} --reason 'infinity too'", exits=0)
    project.run(exits=0)


def test_a_fixed_fault_is_green_and_can_be_dropped(project):
    (id,) = project.fails("red")
    project.write(SOUND)
    assert "1 fixed" in project.run(exits=0)
    assert "1 fixed fail" in project("diff red reports/latest", exits=0)
    project("diff red reports/latest --fail-on-change", exits=1)
    project("accept --fixed", exits=0)
    assert id not in project.baseline.read_text()


def test_another_wrong_answer_is_red_until_accepted(project):
    project.write(FAULTY.replace("np.isnan(x), y,", "np.isnan(x), 7,"))
    assert "CHANGED" in project.run(exits=1)
    assert "Updated" in project("accept --reason 'now 7'", exits=0)
    project.run(exits=0)


def test_a_lost_function_is_red_until_accepted(project):
    project.write("from numpy import maximum\n")
    assert "no longer tested" in project.run("--op maximum", exits=1)
    assert not project.result()["fixed"]
    project("accept --coverage", exits=0)
    project.run("--op maximum", exits=0)


def test_shards_merge_into_the_whole_run(project):
    run = "run --backend kernels.py --backend numpy --op minimum --op maximum --dtype int32,float32 --profile quick"
    project.write(FAULTY + "\nmaximum = np.fmax\n")
    project(f"{run} --out whole", exits=1)
    for number in (1, 2):
        project(f"{run} --shard {number}/2 --out s{number}", exits=None)
    assert "missing shard 2/2" in project("merge s1 --out merged", exits=2)
    project("merge s2 s1 --out merged", exits=1)
    whole, merged = project.result("whole"), project.result("merged")
    for each in whole["findings"] + merged["findings"]:
        del each["seconds"], each["others"]
    for key in ("findings", "cells", "backends"):
        assert merged[key] == whole[key]
    assert "No change" in project("diff whole merged --fail-on-change", exits=0)


def test_the_workflows_pass_actionlint(tmp_path):
    paths = []
    for number, workflow in enumerate(examples("yaml")):
        paths.append(tmp_path / f"{number}.yml")
        paths[-1].write_text(workflow)
    done = subprocess.run([program("actionlint"), *paths], capture_output=True, text=True)
    assert (len(paths), done.returncode) == (2, 0), done.stdout + done.stderr
