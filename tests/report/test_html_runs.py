"""The page of real runs, in each way that a run can end."""

import shlex
from pathlib import Path

import pytest
from command_line import LOSES_NAN, SHORT, conformance, stored_result
from page_support import CLIPBOARD, copied, section
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_project")]
LATEST = Path("reports/latest")
RUN = "run --op minimum --dtype float32 --profile quick -j 1"
SOUND = "from numpy import maximum, minimum" + SHORT


def run_copied(page, what, exits=0):
    return conformance(copied(page, what).removeprefix("conformance "), exits)


def test_a_fault_from_new_to_known_to_changed_to_fixed_to_no_longer_tested(visit):
    kernels, run = Path("kernels.py"), f"{RUN} -b kernels.py --baseline faults.yaml"
    kernels.write_text(LOSES_NAN)
    conformance(run, 1)
    page = visit(LATEST, **CLIPBOARD)
    section(page, "1 fail in your code").locator("summary").click()
    conformance(copied(page, "accept command").removeprefix("conformance ").replace('"..."', "'Until 2.1'"))

    conformance(run)
    page = visit(LATEST)
    expect(page.locator("h1")).to_have_text("PASS No new fail")
    expect(section(page, "Known")).to_contain_text("Why it is known: Until 2.1")

    kernels.write_text(LOSES_NAN.replace("np.isnan(x), y,", "np.isnan(x), 7,"))
    conformance(run, 1)
    page = visit(LATEST)
    expect(page.locator("h1")).to_contain_text("1 changed fail")
    expect(page.locator(".headline", has=page.locator(".changed"))).to_contain_text("What changed: its case gave")

    kernels.write_text(SOUND)
    conformance(run)
    page = visit(LATEST, **CLIPBOARD)
    expect(section(page, "Fixed")).to_contain_text("minimum on kernels")
    run_copied(page, "command")
    assert "Until 2.1" not in Path("faults.yaml").read_text()

    kernels.write_text("from numpy import maximum" + SHORT)
    conformance(run, 1)
    page = visit(LATEST)
    expect(section(page, "No longer tested")).to_be_in_viewport()
    expect(page.locator("td.untested")).to_contain_text("no longer tested")
    expect(section(page, "What to do next")).to_contain_text("--coverage")


def test_the_copied_command_repeats_the_run_whatever_the_defaults_have_become(visit):
    Path("kernels.py").write_text(SOUND)
    conformance("run --op bitwise_not --dtype int8 --profile quick -j 1 -b numpy")
    conformance("accept --coverage")
    with pytest.MonkeyPatch.context() as patch:
        # TensorFlow is a default where it is installed, and slow to start.
        patch.setattr("conformance.backend.discover.missing_requirement", lambda backend: "it is left out")
        conformance("run --op bitwise_not --dtype int8 --profile quick -j 1")
    first = stored_result()
    command = copied(visit(LATEST, "view=tested", **CLIPBOARD), "command")
    Path("pyproject.toml").write_text('[tool.conformance]\nbackends = ["kernels.py"]\nbaseline = "other.yaml"\n')
    conformance(shlex.join([*shlex.split(command)[1:], "-j", "1"]))
    again = stored_result()
    assert again["run"]["baseline"] == first["run"]["baseline"] == "reports/known-findings.yaml"
    assert again["cells"] == first["cells"]


def test_a_skipped_backend_and_a_swept_cell(visit):
    Path("inverts.py").write_text("from numpy import invert as bitwise_not" + SHORT)
    Path("absent.py").write_text("bitwise_not = abs\ndescribe_backend = lambda ops: {'skip': 'no accelerator here'}\n")
    conformance("run -b inverts.py -b absent.py --op bitwise_not --dtype int8 --profile exhaustive -j 1")
    page = visit(LATEST, "open=bitwise_not")
    expect(page.locator("#counts")).to_contain_text("1 backend skipped")
    expect(section(page, "Skipped")).to_contain_text("absent: no accelerator here")
    expect(page.locator("tr.dtype td")).to_contain_text(["every value", "skipped"])
    page.get_by_role("link", name="Tested").click()
    expect(section(page, "Exhaustive coverage").locator("tbody tr")).to_contain_text("every value (256)")
    expect(section(page, "Gaps")).to_contain_text("no accelerator here")


def test_an_interrupted_run_says_so_first(visit):
    Path("kernels.py").write_text(SOUND)

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("conformance.runner.session.run_compared", interrupt)
        conformance(f"{RUN} -b kernels.py", 2)
    page = visit(LATEST)
    expect(page.locator("h1")).to_have_text("INCOMPLETE The run was interrupted")
    expect(page.locator("main h2").first).to_have_text("Interrupted")
    expect(page.locator("td.pass .badge")).to_have_css("color", "rgb(90, 100, 116)")


def test_merged_shards_show_the_nan_difference_that_neither_saw(visit):
    Path("keeps.py").write_text("from numpy import max as reduce_max" + SHORT)
    Path("skips.py").write_text("import numpy as np\nreduce_max = np.fmax.reduce" + SHORT)
    run = "run -b keeps.py -b skips.py --op reduce_max --dtype float32 --profile quick -j 1"
    for shard in (1, 2):
        conformance(f"{run} --shard {shard}/2 --out {shard}", (0, 1))
    page = visit(Path("1"), "view=promotion")
    expect(page.locator("#counts")).to_contain_text("only shard 1 of 2")
    expect(page.locator(".question", has_text="nan")).to_contain_text("not compared")
    conformance("merge 1 2 --out whole", 1)
    page = visit(Path("whole"), "view=promotion&open=nan", **CLIPBOARD)
    expect(page.locator(".question", has_text="nan")).to_contain_text("answers differ on 1 of 3 calls")
    expect(page.locator(".probe").first.locator("li")).to_have_text(["keepsfloat32 nan", "skipsfloat32 3.0✕ wrong"])
    page.get_by_role("link", name="Tested").click()
    assert "--shard" not in copied(page, "command")
