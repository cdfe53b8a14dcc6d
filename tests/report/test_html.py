"""The report in a real browser."""

import pytest
from installed_tools import program
from playwright.sync_api import expect, sync_playwright
from sample_results import AWKWARD, MANY_BACKENDS, MANY_OPS, awkward_result, differs, fail, promotion, result

from conformance.report.html import render_html
from conformance.result.model import Call, ErrorMap, GraphStep, Measured, ModelNode, Sweep

pytestmark = pytest.mark.slow
VIEWS = ["", "view=findings", "view=findings&id=a1b2c3d4", "view=promotion", "view=tested"]


@pytest.fixture(scope="module")
def browser():
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a result's report, and afterwards checks that the page raised no error and asked for nothing else."""
    problems, pages = [], []
    path = tmp_path / "index.html"

    def open_report(shown, place="", **options):
        path.write_text(render_html(shown), "utf-8")
        page = browser.new_page(**options)
        pages.append(page)
        page.on("pageerror", problems.append)
        page.on("console", problems.append)
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or problems.append(request.url))
        page.goto(f"{path.as_uri()}#{place}")
        return page

    yield open_report
    for page in pages:
        page.close()
    assert not problems


def usual():
    known = fail("b2", "maximum", "tensorflow", known=True, reason="bug 7", summary="It refuses rank 6.", kind="error")
    return result([fail(), known, differs()], probed=True, gaps={("minimum", "c", "int16")})


def test_the_first_screen_leads_from_the_verdict_to_the_wrong_element(visit):
    page = visit(usual(), permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("h1")).to_have_text("FAIL 1 new fail")
    expect(page.get_by_text("minimum drops a NaN in x.")).to_be_in_viewport()
    expect(page.locator(".matrix")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="minimum").click()
    expect(page.locator("tr.dtype", has_text="int16").first).to_contain_text("gap")
    page.locator("tr.dtype", has_text="float32").get_by_role("link", name="new fail").click()
    expect(page.locator("tr.wrong")).to_contain_text("wrong")
    expect(page.locator(".answers")).to_contain_text("c, wasm")
    bits = page.get_by_text("0x7fc00000").first
    expect(bits).to_be_hidden()
    page.get_by_label("Show bits").check()
    expect(bits).to_be_visible()
    page.get_by_role("button", name="Copy the reproducer").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "print('a1b2c3d4')\n"
    page.go_back()
    expect(page.locator("tr.dtype")).to_have_count(12)


def test_a_large_matrix_stands_under_its_kinds(visit):
    ops = [f"op{index}" for index in range(13)]
    shown = result(ops=ops, backends=["c"], gaps={("op12", "c")})
    shown.run.op_kinds = dict(zip(ops, ["sums", "<b>bits"] * 6 + ["unclaimed"], strict=True))
    page = visit(shown)
    expect(page.locator(".matrix tbody th")).to_have_text(["<b>bits", *ops[1:12:2], "sums", *ops[0:12:2]])


def test_filters_and_search_live_in_the_url(visit):
    page = visit(usual())
    page.keyboard.press("/")
    page.keyboard.type("NaN float64")
    expect(page.locator("details")).to_have_count(2)
    page.locator("select[name=status]").select_option("known")
    page.reload()
    expect(page.locator("input[name=q]")).to_have_value("NaN float64")
    expect(page.locator("details")).to_contain_text("bug 7")
    page.locator("select[name=backend]").select_option("numpy")
    expect(page.get_by_text("No finding matches.")).to_be_visible()


def test_the_keys_open_a_finding(visit):
    page = visit(usual(), "view=findings")
    for key in ["j", "j", "j", "k", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("details[open]")).to_contain_text("bug 7")


def test_the_promotion_view_starts_on_the_plainest_disagreement(visit):
    page = visit(usual(), "view=promotion")
    expect(page.locator("aside li")).to_contain_text(["c, numpy, wasmfloat64", "tensorflowrefused InvalidArgument"])
    expect(page.locator("td.lossy").first).to_contain_text("≈")
    page.locator("[aria-pressed=true]").press("ArrowDown")
    page.reload()
    expect(page.locator("aside .call")).to_have_text("minimum(int64, float32)")
    expect(page.locator("td.split")).to_have_count(12 * 11)
    page.get_by_role("checkbox", name="tensorflow").uncheck()
    expect(page.locator("td.split")).to_have_count(0)


def test_it_says_what_was_tested(visit):
    shown = usual()
    shown.backends[0].flags = {"FAST_MATH": "1"}
    shown.cells[0].sweep = Sweep(domain="every pair", total=2**32, tested=2**32, wrong=1)
    text = visit(shown, "view=tested").inner_text("main")
    for part in [
        "conformance run --seed 0",
        "Example CPU",
        "lib 1.0",
        "FAST_MATH=1",
        "every pair (4,294,967,296)\t4,294,967,296\t✕ 1",
    ]:
        assert part in text


def test_the_theme_follows_the_system_until_it_is_switched(visit):
    page = visit(usual(), color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")
    page.get_by_role("button", name="Light").click()
    page.get_by_role("link", name="Promotion").first.click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


@pytest.mark.parametrize("changes", [{}, {"incomplete": True}, {"errors": ["It could not start."]}, {"ops": []}])
def test_only_a_whole_run_shows_any_green(visit, changes):
    page = visit(result(**changes))
    colours = "[...document.querySelectorAll('*')].map(getComputedStyle).flatMap(s => [s.color, s.backgroundColor])"
    assert ("rgb(21, 112, 63)" in page.evaluate(colours)) == ("PASS" in page.title()) == (not changes)


def test_a_backends_text_stays_text_and_fits_a_phone(visit):
    page = visit(awkward_result(), viewport={"width": 380, "height": 700})
    for view in VIEWS:
        page.evaluate("view => { location.hash = view; drawPage() }", view)
        assert AWKWARD[:35] in page.inner_text("main")
        assert not page.locator("img").count()
        assert page.evaluate("document.documentElement.scrollWidth") == 380


def test_without_scripts_it_still_names_the_fails(visit):
    assert "FAIL a1b2c3d4" in visit(usual(), java_script_enabled=False).inner_text("main")


def test_a_huge_run_draws_only_what_is_shown(visit):
    one = fail()
    findings = [one.model_copy(update={"id": f"id{number:04}"}) for number in range(5000)]
    tables = [promotion("minimum", backend) for backend in MANY_BACKENDS]
    probes = [table.model_copy(update={"op": op}) for op in MANY_OPS for table in tables]
    page = visit(result(findings, MANY_OPS, MANY_BACKENDS, probes=probes), "view=findings")
    expect(page.locator("details")).to_have_count(50)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("details")).to_have_count(100)
    page.locator("input[name=q]").fill("id4999")
    expect(page.locator("details[open]")).to_contain_text("id4999")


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


def test_a_finding_maps_its_wrong_elements_and_the_page_gives_the_working_precision(visit):
    shown = usual()
    finding = next(each for each in shown.findings if each.evidence)
    rows = ["." * 32 + "xxx"] * 20
    finding.evidence.error_map = ErrorMap(call=AWKWARD, axes=("m", "n"), shape=(20, 35), steps=(1, 1), rows=rows)
    shown.cells[0].precision, shown.cells[0].dtype = "own", "float16"
    page = visit(shown, f"view=findings&q={finding.id}")
    whole, wrong = (page.locator(f".map {each}").bounding_box() for each in ("rect", "path"))
    assert (wrong["x"] - whole["x"]) / whole["width"] == pytest.approx(32 / 35, abs=0.01)
    assert wrong["height"] == pytest.approx(whole["height"], abs=1)
    expect(visit(shown, "view=tested").get_by_text("accumulates in float16")).to_be_visible()


def test_a_model_is_shown_by_node_and_its_graph_is_drawn(visit):
    steps = [GraphStep(op="log", operands=["x0"], results=["v0"]), GraphStep(op="exp", operands=["v0"], results=["v1"])]
    found = fail(nodes=[AWKWARD], ops=["log", "exp"])
    found.evidence.call = Call(op="graph", operands={"x0": "float32 [-1.0]"}, steps=steps, outputs=["v1"])
    shown = result([found])
    shown.nodes = [
        ModelNode(name=AWKWARD, type="Exp", backend="c", calls=6, findings=[found.id]),
        ModelNode(name="bend", type="Selu", backend="c", not_covered="there is no op for it"),
    ]
    page = visit(shown)
    expect(page.get_by_text("c: 1 of 2 computing nodes tested")).to_be_visible()
    expect(page.get_by_text("Selu on c: there is no op for it. bend")).to_be_visible()
    page.get_by_role("region", name="Nodes").get_by_role("link").click()
    expect(page.locator("svg.graph text")).to_have_text(["x0: float32", "v0: log", "v1: exp"])
