"""Each stored format of known faults opens, and its entry stays known for as long as the fault is unchanged."""

import shutil
from pathlib import Path

import pytest
from command_line import LOSES_NAN, conformance

pytestmark = pytest.mark.usefixtures("own_project")
FORMATS = Path(__file__).parents[1] / "formats"


@pytest.mark.parametrize(
    ("sample", "option"),
    [
        ("baseline-1.yaml", "--backend kernels.py --baseline baseline-1.yaml"),
        ("baseline-2.yaml", "--backend kernels.py --baseline baseline-2.yaml"),
        ("known-faults-2.yaml", "--backend ."),
    ],
)
def test_a_stored_entry_is_known_until_its_fault_spreads(sample, option):
    shutil.copy(FORMATS / sample, ".")
    Path("backend.yaml").write_text("name: kernels\nadapter: kernels.py\nknown_faults: known-faults-2.yaml\n")
    run = f"run {option} --op minimum --dtype float32 --profile quick -j 1"
    Path("kernels.py").write_text(LOSES_NAN)
    assert "1 known" in conformance(run)
    Path("kernels.py").write_text(LOSES_NAN.replace("np.isnan(x), y,", "np.isnan(x) | np.isnan(y), np.fmin(x, y),"))
    assert "CHANGED" in conformance(run, exits=1)


def test_the_manual_shows_the_start_of_the_newest_baseline():
    start = (FORMATS / "baseline-2.yaml").read_text().partition("\nclaimed:")[0]
    assert start in (FORMATS.parents[1] / "docs" / "formats.md").read_text()
