"""The page keeps the reader's place, and all of it can be reached: by search, by keys, and on a phone."""

import pytest
from page_support import PHONE, is_on_top, large, usual
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_back_returns_to_the_same_scroll_focus_and_open_rows(visit):
    page = visit(large())
    page.get_by_role("button", name="kind9", exact=True).click()
    page.get_by_role("button", name="kind9_op45").click()
    link = page.locator("tr.dtype").get_by_role("link").last
    link.focus()
    scroll = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    expect(page.locator(".matrix")).to_have_count(0)
    assert page.evaluate("scrollY") == 0 < scroll
    page.go_back()
    expect(link).to_be_focused()
    expect(page.locator("tr.dtype")).to_have_count(12)
    assert page.evaluate("scrollY") == scroll
    page.reload()
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == scroll


def test_open_findings_are_in_the_url_and_outlive_a_change_of_theme(visit):
    page = visit(usual(), "view=findings", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")
    page.get_by_text("It refuses rank 6.").click()
    page.get_by_role("button", name="Light").click()
    expect(page.locator("details[open]")).to_contain_text("bug 7")
    elsewhere = visit(usual(), page.url.partition("#")[2], color_scheme="dark")
    expect(elsewhere.locator("details[open]")).to_contain_text("bug 7")
    elsewhere.get_by_role("link", name="Portability").click()
    expect(elsewhere.locator(".pairs")).to_be_visible()
    expect(elsewhere.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


def test_filters_and_search_live_in_the_url(visit):
    page = visit(usual())
    page.keyboard.press("/")
    page.keyboard.type("NaN float64")
    expect(page.locator(".id")).to_have_text(["a1b2c3d4", "b2"])
    page.locator("select[name=status]").select_option("known")
    page.reload()
    expect(page.locator("input[name=q]")).to_have_value("NaN float64")
    expect(page.locator(".headline")).to_contain_text("bug 7")
    page.locator("select[name=backend]").select_option("numpy")
    expect(page.get_by_text("No finding matches.")).to_be_visible()


def test_the_search_finds_what_is_on_screen_and_lists_headlines_first(visit):
    page = visit(usual(), "view=findings")
    for words, ids in {
        "new fail": ["a1b2c3d4"],
        "not portable": ["d0000002"],
        "either operand is NaN": ["a1b2c3d4", "b2"],
        "in 31 calls": ["a1b2c3d4", "b2"],
        "[2.0, 1.0] 0x7fc00000": ["a1b2c3d4", "b2"],
        "InvalidArgumentError": ["d0000002"],
        "wasm": ["d0000002", "a1b2c3d4", "b2"],
    }.items():
        page.locator("input[name=q]").fill(words)
        expect(page.locator(".id")).to_have_text(ids)
    expect(page.get_by_role("status").first).to_contain_text("The last 2 match only in their details")


def test_the_search_finds_each_value_that_an_open_finding_shows(visit):
    shown = usual()
    shown.findings[0].evidence.steady, shown.findings[0].evidence.repeats = False, 2000
    shown.findings[0].evidence.call.operands["x"] = "float32(17) [1.0] offset=3"
    shown.probes = [table for table in shown.probes if table.backend != "wasm"]
    page = visit(shown, "view=findings")
    for finding in (shown.findings[0], shown.findings[2]):
        page.locator("input[name=q]").fill(finding.id)
        texts = page.locator(".sentence, .severity, dd :not(:has(*)), .who, .what > *, .unasked .what, .call")
        page.locator("input[name=q]").fill(" ".join(texts.all_inner_texts()))
        expect(page.locator(".id")).to_have_text([finding.id])


def test_the_keys_open_a_finding(visit):
    page = visit(usual(), "view=findings")
    for key in ["j", "j", "j", "k", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("details[open]")).to_contain_text("bug 7")


def test_the_whole_of_a_cell_can_be_clicked(visit):
    page = visit(usual())
    for standing, opened in [("pass", "tr.dtype"), ("fail", "details[open]")]:
        cell = page.locator(f"tr.op td.{standing}").first
        box = cell.bounding_box()
        cell.click(position={"x": box["width"] - 3, "y": box["height"] - 3})
        expect(page.locator(opened).first).to_be_visible()


def test_the_keys_reach_every_cell_and_a_gaps_reason(visit):
    shown = usual()
    next(cell for cell in shown.cells if cell.verdict == "gap").note = "not claimed; it has no 16-bit lanes"
    page = visit(shown)
    page.get_by_role("button", name="minimum").focus()
    for key in ["Enter", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#tip")).to_contain_text("it has no 16-bit lanes")


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
def test_headings_stay_in_sight_and_never_cover_the_focus(visit, options):
    page = visit(large(), "&".join(f"open=kind-kind{number}" for number in range(5)), **options)
    page.locator("tr.op").last.locator(".cell").last.focus()
    for keys in (["ArrowUp"] * 22, ["ArrowLeft"] * 17):
        for key in keys:
            page.keyboard.press(key)
        assert is_on_top(page.locator(":focus"))
    assert is_on_top(page.locator(".matrix thead th").nth(1))
    assert is_on_top(page.locator("tr:has(:focus) th"))


def test_on_a_phone_no_text_is_cut_off(visit):
    shown = usual()
    shown.run.command = "conformance run " + "--op clip_by_value " * 9
    page = visit(shown, **PHONE)
    cut_off = """[...document.querySelectorAll("body *:not(script)")]
        .filter(each => each.getBoundingClientRect().right > 380 || each.scrollWidth > each.clientWidth + 1)
        .filter(each => each.clientWidth).map(each => each.outerHTML.slice(0, 80))"""
    for view in ["open=minimum", "view=findings&open=a1b2c3d4&open=a1b2c3d4-script&open=d0000002", "view=tested"]:
        page.evaluate("view => { location.hash = view; drawPage() }", view)
        assert page.evaluate(cut_off) == []
    expect(page.get_by_text("default profile · seed 0")).to_be_visible()
