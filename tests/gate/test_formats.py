"""Each stored format opens, and means what it did."""

import shutil
from pathlib import Path

import pytest
from command_line import LOSES_NAN, SHORT, conformance, sentence, stored_fails

pytestmark = pytest.mark.usefixtures("own_project")
FORMATS = Path(__file__).parents[1] / "formats"


@pytest.mark.parametrize(
    ("sample", "option"),
    [
        ("baseline-1.yaml", "--backend kernels.py --baseline baseline-1.yaml"),
        ("baseline-2.yaml", "--backend kernels.py --baseline baseline-2.yaml"),
        ("baseline-3.yaml", "--backend kernels.py --baseline baseline-3.yaml"),
        ("known-faults-2.yaml", "--backend ."),
    ],
)
@pytest.mark.slow
@pytest.mark.sampled
def test_a_stored_entry_is_known_until_its_fault_spreads(sample, option):
    shutil.copy(FORMATS / sample, ".")
    Path("backend.yaml").write_text("name: kernels\nadapter: kernels.py\nknown_faults: known-faults-2.yaml\n")
    run = f"run {option} --op minimum --dtype float32 --profile quick -j 1"
    source = LOSES_NAN.removesuffix(SHORT)  # the samples hold the default claims
    Path("kernels.py").write_text(source)
    assert "1 known" in conformance(run)
    Path("kernels.py").write_text(source.replace("np.isnan(x), y,", "np.isnan(x) | np.isnan(y), np.fmin(x, y),"))
    assert "CHANGED" in conformance(run, exits=1)


def test_the_manual_shows_the_start_of_the_newest_baseline():
    start = (FORMATS / "baseline-3.yaml").read_text().partition("\nclaimed:")[0]
    assert start in (FORMATS.parents[1] / "docs" / "formats.md").read_text()


@pytest.mark.parametrize("sample", ["saved-calls-1.yaml", "saved-calls-2.yaml"])
def test_a_saved_call_is_made_and_kept(sample):
    Path("kernels.py").write_text("from numpy import add, fmin\nminimum = lambda x, y: fmin(x, y) + (x == 48611)\n")
    run = "run --backend kernels.py --op minimum --dtype int32 --profile quick -j 1"
    conformance(run)
    saved = Path(shutil.copy(FORMATS / sample, "reports/regressions.yaml"))
    conformance('try minimum "int32 [1]" 2 --backend kernels.py --save')
    assert saved.read_text().startswith((FORMATS / sample).read_text())
    conformance(run, exits=1)
    assert ["48611" in sentence(each) for each in stored_fails().values()] == [True]


def test_a_spec_a_dialect_and_a_manifest_of_format_1():
    for name in ("spec-1.yaml", "dialect-1.yaml", "manifest-1.yaml"):
        shutil.copy(FORMATS / name, ".")
    run = "run --spec spec-1.yaml --backend manifest-1.yaml --op argmin --profile quick -j 1"
    head = "import numpy as np\nlast_least = lambda x, axis, keepdims: "
    Path("kernels.py").write_text(head + "x.shape[axis] - 1 - np.flip(x, axis).argmin(axis)")
    conformance(run)
    Path("kernels.py").write_text(head + "x.argmin(axis)")
    conformance(run, exits=1)
    assert [each["rule"] for each in stored_fails().values()] == ["ties"]


def test_the_manual_shows_the_newest_saved_calls():
    assert (FORMATS / "saved-calls-2.yaml").read_text() in (FORMATS.parents[1] / "docs" / "formats.md").read_text()
