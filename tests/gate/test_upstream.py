"""Faults that come with a backend, and backends that are only compared with."""

from pathlib import Path

import pytest
from command_line import LOSES_NAN, conformance, stored_fails, stored_result

from conformance import bundled
from conformance.baseline.upstream import UpstreamFaults
from conformance.yamlfile import YamlFile

pytestmark = pytest.mark.usefixtures("own_project")
QUICK = "--profile quick -j 1"


def test_a_bundled_backend_is_green_in_any_project_and_accept_copies_nothing():
    printed = conformance(f"run --backend numpy --op where --op clip --dtype bfloat16 {QUICK}")
    assert "2 known upstream" in printed
    assert all(each["upstream"] and each["reason"] for each in stored_fails().values())
    conformance("accept --reason all")
    assert "reason" not in Path("reports/known-findings.yaml").read_text().partition("format:")[2]


@pytest.mark.parametrize(
    "path", sorted(bundled.BACKENDS.glob("*/known-faults.yaml")), ids=lambda each: each.parent.name
)
def test_each_bundled_fault_is_measured_and_each_cause_is_one_entry(path):
    faults = YamlFile(path).load(UpstreamFaults).faults
    assert len({fault.shows[0].reason for fault in faults}) == len(faults) > 0
    entries = [entry for fault in faults for entry in fault.shows]
    # A graph is held to the answer of its own case.
    assert [each.id for each in entries if not (each.actual if each.op == "graph" else each.answers)] == []


@pytest.mark.slow
@pytest.mark.sampled
def test_a_backend_of_ones_own_can_ship_its_faults():
    Path("mine").mkdir()
    source = f"{LOSES_NAN}\ndef maximum(x, y):\n    return -minimum(-x, -y)\n"
    Path("mine/adapter.py").write_text(source)
    Path("mine/backend.yaml").write_text("adapter: adapter.py\nknown_faults: faults.yaml\nclaims: {forms: tensor}\n")
    run = f"run --backend mine --dtype float32 {QUICK}"
    conformance(run, exits=1)
    conformance("accept --upstream --reason 'NaN is lost'")
    (fault,) = YamlFile(Path("mine/faults.yaml")).load(UpstreamFaults).faults
    assert {entry.op for entry in fault.shows} == {"minimum", "maximum"}
    assert not Path("reports/known-findings.yaml").exists()
    assert "1 known upstream" in conformance(run)

    Path("mine/adapter.py").write_text(source.replace("np.isnan(x), y,", "np.isnan(x), y if x.size < 60 else y + 1,"))
    conformance(run, exits=1)


def test_a_compared_backend_runs_on_the_same_cells_and_is_never_red():
    Path("faulty.py").write_text(LOSES_NAN)
    Path("kernels.py").write_text("from numpy import minimum\n")
    Path("pyproject.toml").write_text('[tool.conformance]\ncompare-with = ["faulty.py"]\n')
    printed = conformance(f"run --backend kernels.py --dtype float32 {QUICK}")
    cells = {(each["backend"], each["op"], each["verdict"]) for each in stored_result()["cells"]}
    assert {each for each in cells if each[0] == "faulty"} == {("faulty", "minimum", "fail")}
    (id,) = stored_fails()
    assert id in printed
    assert 'failures="0"' in Path("reports/latest/junit.xml").read_text().partition("<testcase")[0]
    conformance("accept --reason all")
    assert "faulty" not in Path("reports/known-findings.yaml").read_text()


def test_a_compared_backend_neither_spoils_nor_saves_a_run():
    Path("broken.py").write_text("raise SystemExit('no licence')\n")
    Path("kernels.py").write_text(LOSES_NAN)
    run = f"run --backend kernels.py --dtype float32 {QUICK} --compare-with broken.py,numpy --op"
    assert "no licence" in conformance(f"{run} maximum")
    conformance(f"{run} minimum", exits=1)
    assert [list(each["others"]) for each in stored_fails().values()] == [["numpy"]]
    conformance(f"{run} add", exits=2)


@pytest.mark.slow
@pytest.mark.sampled
def test_a_cause_of_two_ops_joins_a_file_whose_causes_each_have_one():
    Path("kernels.py").write_text("import numpy as np\nabs, minimum, maximum = np.negative, np.fmin, np.fmax")
    Path("backend.yaml").write_text("name: mine\nadapter: kernels.py\nknown_faults: faults.yaml")
    for ops in ("abs", "minimum,maximum"):
        conformance(f"run --backend . --op {ops} --dtype float32 --profile quick --jobs 1", exits=1)
        conformance(f"accept --upstream --reason {ops}")
    assert "2 known upstream" in conformance(
        "run --backend . --dtype float32 --profile quick --jobs 1"
    )  # it counts causes
