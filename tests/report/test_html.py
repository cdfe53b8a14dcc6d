"""The report in a real browser: what its first screen and its findings say."""

import re
import shlex

import pytest
from page_support import CLIPBOARD, PHONE, copied, large, section, usual
from playwright.sync_api import expect
from sample_results import AWKWARD, awkward_result, fail, result

from conformance.result.model import Call, ErrorMap, GraphStep, Measured, ModelNode, Sweep, WorstError

pytestmark = pytest.mark.slow


def test_the_first_screen_leads_from_the_verdict_to_the_wrong_element(visit):
    page = visit(usual(), **CLIPBOARD)
    expect(page.locator("h1")).to_have_text("FAIL 1 new fail")
    expect(page.get_by_text("minimum drops a NaN in x.")).to_be_in_viewport()
    expect(page.locator(".matrix")).to_be_in_viewport(ratio=1)
    expect(page.locator("td.fail")).to_have_text("✕new fail 2 of 12 dtypes")
    page.get_by_role("button", name="minimum").click()
    expect(page.locator("tr.dtype", has_text="int16").first).to_contain_text("not tested")
    page.locator("tr.dtype", has_text="float32").get_by_role("link", name="new fail").click()
    expect(page.locator("tr.wrong")).to_contain_text("wrong")
    expect(page.locator(".answers")).to_contain_text("c, wasm")
    bits = page.get_by_text("0x7fc00000").first
    expect(bits).to_be_hidden()
    page.get_by_label("Show bits").check()
    expect(bits).to_be_visible()
    page.get_by_text("Show the script").click()
    assert copied(page, "reproducer") == "print('a1b2c3d4')\n"


def test_a_red_run_puts_the_users_own_fails_first_and_the_worst_of_those(visit, tmp_path):
    fails = [
        fail("bits", backend="mine", worst=WorstError(text="2 ulp", ulps=2, is_close=True)),
        fail("refusal", backend="mine", kind="error", symptom="refused"),
        fail("gross", backend="mine", worst=WorstError(text="1 for nan", ulps=None)),
        fail("theirs", backend="numpy", kind="crash"),
        fail("stray", backend="mine", kind="side-effect"),
        fail("old", "maximum", "mine", known=True, reason="Until 2.1"),
    ]
    shown = result(fails, backends=["numpy", "c", "mine"])
    shown.backends[2].selector, shown.run.baseline = "mine.py", "my faults.yaml"
    page = visit(shown, **CLIPBOARD)
    yours, theirs = section(page, "4 fails in your code"), section(page, "1 fail in bundled backends")
    expect(yours.locator(".id")).to_have_text(["stray", "gross", "refusal", "bits"])
    expect(yours.locator(".severity")).to_have_text(["memory", "wrong result", "refused", "last bits"])
    counts = page.get_by_role("region", name="Counts")
    assert counts.locator("tbody tr").all_inner_texts() == [
        "mine yours\t4\t1\t1 of 3",
        "numpy\t1\t0\t2 of 3",
        "c\t0\t0\t3 of 3",
    ]
    for part in (yours, theirs, counts, section(page, "What to do next")):
        expect(part).to_be_in_viewport(ratio=1)
    assert shlex.split(copied(page, "command that accepts one")) == [
        *("conformance", "accept", "stray", "--baseline", "my faults.yaml"),
        *("--reason", "...", "--from", str(tmp_path)),
    ]
    expect(section(page, "Known")).to_contain_text("Why it is known: Until 2.1")
    counts.get_by_role("link", name="4").click()
    expect(page.locator(".id")).to_have_text(["stray", "gross", "refusal", "bits"])


def test_notation_and_words_are_explained_in_place(visit):
    found = fail()
    found.evidence.call.operands = {"x": "float32(17) [1.0] steps=(-1)", "y": "2"}
    page = visit(result([found]), "view=findings")
    expect(page.locator(".gloss")).to_have_text(
        ["17 elements, all 1.0; a view that takes steps of -1 along its axes", "a Python scalar"]
    )
    tip = page.locator("#tip")
    page.get_by_role("button", name="Dialect", exact=True).press("Enter")
    expect(tip).to_contain_text("The rules of one family")
    expect(tip).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()
    page = visit(usual(), **PHONE)
    for word, meaning in [("claims", "says it handles"), ("differs", "never turns"), ("baseline", "known fails")]:
        page.get_by_role("button", name=word).first.click()
        expect(page.locator("#tip")).to_contain_text(meaning)
        expect(page.locator("#tip")).to_be_in_viewport(ratio=1)


def test_a_failing_cell_does_not_pass_off_the_calls_made_as_failing(visit):
    page = visit(usual(), "open=minimum")
    expect(page.locator("tr.dtype td.fail small")).to_have_text(["some of 100 calls failed"] * 2)
    page.locator("tr.dtype td.pass").first.click()
    expect(page.locator("#tip")).to_contain_text("100 calls and 5,000 elements")


def test_a_matrix_stands_under_its_kinds(visit):
    ops = [f"op{index}" for index in range(13)]
    shown = result(ops=ops, backends=["c"], gaps={("op12", "c")})
    shown.run.op_kinds = dict(zip(ops, ["sums", "<b>bits"] * 6 + ["unclaimed"], strict=True))
    page = visit(shown)
    expect(page.locator(".matrix tbody th")).to_have_text(["<b>bits", *ops[1:12:2], "sums", *ops[0:12:2]])


def test_a_large_run_fits_the_window_and_draws_only_what_is_shown(visit):
    page = visit(large())
    expect(page.locator(".matrix tbody tr")).to_have_count(12)
    expect(page.locator(".scroll.wide")).to_have_count(0)
    first = page.locator("tr.kind td").first.get_by_role("button")
    expect(first).to_have_accessible_name("new fail, 4 of 9 ops")
    first.click()
    expect(page.locator("tr.op")).to_have_count(9)
    page.get_by_label("find ops").fill("op107")
    expect(page.locator("tr.op th")).to_have_text(["kind11_op107"])
    page.get_by_role("button", name="Show all 18").click()
    expect(page.get_by_role("region", name="Counts").locator("tbody tr")).to_have_count(18)
    page.get_by_role("link", name="Findings").click()
    expect(page.locator(".headline")).to_have_count(25)
    page.get_by_role("button", name="Show more").click()
    page.reload()
    expect(page.locator(".headline")).to_have_count(50)
    page.locator("input[name=q]").fill("id299")
    expect(page.locator("details[open]")).to_contain_text("id299")


def test_the_gaps_are_every_untested_op_and_dtype_with_the_reason(visit):
    gaps = {("maximum", "c"), ("minimum", "c", "int16"), ("clip_by_value", "c"), ("clip_by_value", "numpy")}
    shown = result(backends=["c", "numpy"], gaps=gaps)
    for cell in (each for each in shown.cells if each.verdict == "gap"):
        cell.note = "not claimed; a plain call gives TypeError" if cell.op == "minimum" else "it has no such op"
    shown.cells = [cell for cell in shown.cells if (cell.op, cell.backend) != ("minimum", "numpy")]
    page = visit(shown, "view=tested")
    expect(section(page, "Gaps").locator("summary")).to_have_text(
        ["c2 whole ops, and some dtypes of 1 op", "numpy2 whole ops"]
    )
    expect(page.get_by_label("Gaps of c").locator("> li")).to_have_text(
        ["clip_by_value, maximumevery dtypeit has no such op", "minimumint16not claimed; a plain call gives TypeError"]
    )
    expect(page.get_by_label("Gaps of numpy")).to_contain_text("minimumevery dtypenot run")


def test_it_says_what_was_tested(visit):
    shown = usual()
    shown.backends[0].flags = {"FAST_MATH": "1"}
    shown.cells[0].sweep = Sweep(domain="every pair", total=2**32, tested=2**32, wrong=1)
    shown.cells[1].precision, shown.cells[1].dtype = "own", "float16"
    text = visit(shown, "view=tested").inner_text("main")
    for part in [
        "conformance run --seed 0 --backend c --backend numpy",
        "Example CPU",
        "lib 1.0",
        "FAST_MATH=1",
        "every pair (4,294,967,296)\t4,294,967,296\t✕ 1",
        "accumulates in float16",
    ]:
        assert part in text


@pytest.mark.parametrize("changes", [{}, {"incomplete": True}, {"errors": ["It could not start."]}, {"ops": []}])
def test_only_a_whole_run_shows_any_green(visit, changes):
    page = visit(result(**changes))
    colours = "[...document.querySelectorAll('*')].map(getComputedStyle).flatMap(s => [s.color, s.backgroundColor])"
    assert ("rgb(21, 112, 63)" in page.evaluate(colours)) == ("PASS" in page.title()) == (not changes)


def test_a_backends_text_stays_text_and_fits_a_phone(visit):
    page = visit(awkward_result(), **PHONE)
    for view in ["", "view=findings", "view=findings&id=a1b2c3d4", "view=promotion", "view=tested"]:
        page.evaluate("view => { location.hash = view; drawPage() }", view)
        assert AWKWARD[:35] in page.inner_text("main")
        assert not page.locator("img").count()
        assert page.evaluate("document.documentElement.scrollWidth") == 380


def test_without_scripts_it_still_names_the_fails(visit):
    assert "FAIL a1b2c3d4" in visit(usual(), java_script_enabled=False).inner_text("main")


def test_the_accuracy_view_plots_the_chosen_cell_against_its_limit(visit):
    shown = usual()
    for cell, ulps in zip((each for each in shown.cells if each.dtype == "float32"), (0.5, 104), strict=False):
        points = [(-2, 0.4, 8), (1e-38, ulps, 8), (3e38, 0, 8)]
        cell.accuracy = Measured(ulps=ulps, at=AWKWARD, limit="within 8 ulp", operand="x", points=points)
    page = visit(shown, "view=accuracy")
    expect(page.locator("circle")).to_have_count(3)
    expect(page.locator("circle.over")).to_have_count(1)
    over, within = (page.locator(f"circle.{each}").first.bounding_box()["y"] for each in ("over", "within"))
    assert over < page.locator(".limit").bounding_box()["y"] < within
    page.get_by_role("button", name="0.50 ulp").click()
    page.reload()
    expect(page.locator("circle.within")).to_have_count(3)
    expect(visit(usual()).get_by_role("link", name="Accuracy")).to_have_count(0)


def test_the_accuracy_of_many_backends_is_shown_a_dtype_at_a_time(visit):
    shown = result([fail(dtypes=["float64"])])
    for cell in (each for each in shown.cells if "float" in each.dtype):
        cell.accuracy = Measured(ulps=2 if cell.verdict == "fail" else 9, at="here", limit="within 8 ulp")
    page = visit(shown, "view=accuracy")
    expect(page.locator("aside h3")).to_have_text("minimum on numpy, float64")
    expect(page.locator(".errors td")).to_have_count(3 * 4)
    page.locator("select[name=dtype]").select_option("float16")
    expect(page.locator("aside h3")).to_contain_text("float16")


def test_a_finding_maps_its_wrong_elements_within_a_phones_width(visit):
    found, rows = fail(), ["." * 32 + "xxx"] * 20
    found.evidence.error_map = ErrorMap(call=AWKWARD, axes=("m", "n"), shape=(20, 35), steps=(1, 1), rows=rows)
    page = visit(result([found]), "view=findings", **PHONE)
    whole, wrong = (page.locator(f".map {each}").bounding_box() for each in ("rect", "path"))
    assert (wrong["x"] - whole["x"]) / whole["width"] == pytest.approx(32 / 35, abs=0.01)
    assert wrong["height"] == pytest.approx(whole["height"], abs=1)
    assert wrong["x"] + wrong["width"] < 380


def test_a_model_is_shown_by_node_and_its_graph_is_drawn(visit):
    steps = [
        GraphStep(op="log", operands=["x0"], results=["v0"]),
        GraphStep(op="exp", operands=["v0"], results=["v1"]),
        GraphStep(op="add", operands=["v1", "x0"], results=["v2"]),
    ]
    found = fail(nodes=[AWKWARD], ops=["log", "exp", "add"])
    found.evidence.call = Call(op="graph", operands={"x0": "float32 [-1.0]"}, steps=steps, outputs=["v2"])
    shown = result([found])
    shown.nodes = [
        ModelNode(name="fine", type="Add", backend="c", calls=6),
        ModelNode(name="bend", type="Selu", backend="c", not_covered="there is no op for it"),
        ModelNode(name=AWKWARD, type="Exp", backend="c", calls=6, findings=[found.id]),
    ]
    page = visit(shown)
    expect(page.get_by_text("c: 2 of 3 computing nodes tested")).to_be_visible()
    page.get_by_role("link", name="Nodes that meet a fault: 1 of 3").click()
    nodes = page.get_by_role("region", name="Nodes")
    expect(nodes.locator("tbody tr")).to_contain_text(["new fail", re.compile("not tested.*no op for it"), "pass"])
    page.get_by_label("find nodes").fill("exp")
    expect(nodes.locator("tbody tr")).to_have_count(1)
    nodes.get_by_role("link").click()
    expect(page.locator("svg.graph text")).to_have_text(["x0: float32", "v0: log", "v1: exp", "v2: add"])
    edges, node = page.locator(".graph > path"), page.locator(".graph rect").first.bounding_box()
    expect(edges).to_have_count(4)
    assert edges.last.bounding_box()["x"] >= node["x"] + node["width"] - 4, "the long edge passes beside the steps"
