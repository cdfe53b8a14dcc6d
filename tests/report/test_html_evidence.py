"""What a run measures for the page alone: how many of a cell's calls failed, and which other backends were right."""

from pathlib import Path

import pytest
from command_line import LOSES_NAN, SHORT, conformance, stored_fails, stored_result
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_project")]


def test_failing_calls_are_counted_and_other_backends_are_marked(visit):
    Path("mine.py").write_text(LOSES_NAN)
    Path("right.py").write_text("from numpy import minimum" + SHORT)
    Path("wrong.py").write_text("from numpy import fmin as minimum" + SHORT)
    others = "--compare-with right.py --compare-with wrong.py"
    conformance(f"run -b mine.py {others} --op minimum --dtype float32 --profile quick -j 1", 1)
    (fail,) = [each for each in stored_fails().values() if each["backends"] == ["mine"]]
    cells = {each["backend"]: each for each in stored_result()["cells"]}
    failing, calls = cells["mine"]["failing_calls"], cells["mine"]["calls"]
    assert cells["right"]["failing_calls"] == 0 < failing == fail["failing_calls"] < calls
    page = visit(Path("reports/latest"), "open=minimum")
    cell = page.locator("tr.dtype td.fail")
    expect(cell).to_contain_text(f"{failing:,} of {calls:,} calls failed")
    cell.click()
    expect(page.locator(".answers .who")).to_have_text(["right✓ right", "wrong✕ wrong"])
    expect(page.get_by_role("status").first).to_contain_text(f"{failing:,} of {calls:,} calls failed")
