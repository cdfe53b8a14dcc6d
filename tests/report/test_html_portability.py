"""The page's portability view credits a backend only with answers that it gave."""

import pytest
from page_support import PHONE, is_on_top, usual
from playwright.sync_api import expect
from sample_results import REAL, fail, promotion, result

from conformance.result.model import Answer, Claimed, ProbeTable
from conformance.result.reach import Reach

pytestmark = pytest.mark.slow


def unevenly_asked():
    """`narrow` lacks int16 and takes no scalars. Where it is asked, it agrees with numpy. `absent` lacks the op."""
    labels = ["numpy", "narrow", "tensorflow", "absent"]
    shown = result(ops=["maximum"], backends=labels, gaps={("maximum", "narrow", "int16"), ("maximum", "absent")})
    for cell in (each for each in shown.cells if each.verdict == "gap"):
        cell.note = "not claimed" if cell.backend == "narrow" else "the backend has no such op"
    shown.probes = [promotion("maximum", label) for label in labels[:3]]
    narrow = shown.probes[1]
    narrow.answers = {
        pair: each for pair, each in narrow.answers.items() if not {"int16", "Python int"} & set(pair.split(", "))
    }
    shown.claimed = [Claimed(op="maximum", backend="narrow", reach=Reach(forms={"x": ["tensor"], "y": ["tensor"]}))]
    return shown


def pair(page, row, column):
    return page.get_by_role("button", name=f"{row} with {column}:").first


def test_it_starts_on_the_plainest_disagreement(visit):
    page = visit(usual(), "view=promotion")
    expect(page.locator("aside li")).to_contain_text(["c, numpy, wasmfloat64", "tensorflowrefused InvalidArgument"])
    page.locator("[aria-pressed=true]").press("ArrowDown")
    page.reload()
    expect(page.locator("aside .call")).to_have_text("minimum(int64, float32)")
    expect(page.locator("td.differs")).to_have_count(12 * 11)
    page.get_by_role("checkbox", name="tensorflow").uncheck()
    expect(page.locator("td.differs")).to_have_count(0)


def test_a_pair_that_one_was_never_asked_is_not_compared(visit):
    page = visit(unevenly_asked(), "view=promotion&hide=numpy&hide=absent")
    expect(page.locator(".outcome")).to_have_text(
        "They disagree on 110 of 121 pairs compared. Not compared: 35 pairs that only one was asked."
    )
    expect(page.locator("td.alone")).to_have_count(35)
    pair(page, "int16", "int16").click()
    expect(page.locator("aside")).to_contain_text("Not compared")


def test_a_backend_that_was_not_asked_is_shown_with_the_reason(visit):
    page = visit(unevenly_asked(), "view=promotion&pair=int32, Python int")
    expect(page.locator(".outcome")).to_contain_text("Not asked at all: absent.")
    expect(page.locator("aside .unasked")).to_have_text(
        ["narrownot asked: it does not claim a Python scalar there", "absentnot asked: the backend has no such op"]
    )
    pair(page, "int8", "int16").click()
    expect(page.locator("aside .unasked").first).to_have_text("narrownot asked: it does not claim int16")


def test_a_letter_stands_only_for_backends_that_gave_the_answer(visit):
    page = visit(unevenly_asked(), "view=promotion")
    expect(page.locator(".legend > span")).to_contain_text(["Anumpy", "Bnarrow", "Ctensorflow"])
    expect(pair(page, "int8", "int32").locator("small")).to_have_text(["AB", "C"])
    expect(pair(page, "int8", "int16").locator("small")).to_have_text(["A", "C"])
    expect(pair(page, "int16", "int16").locator("small")).to_have_text(["AC"])


def test_a_disagreement_keeps_its_colour_where_a_value_is_lost(visit):
    page = visit(usual(), "view=promotion")
    lossy, plain = (pair(page, "int64", column).locator("..") for column in ("float64", "float32"))
    expect(lossy).to_contain_text("≈")
    for cell in (lossy, plain):
        expect(cell).to_have_css("background-color", "rgb(239, 236, 253)")
    expect(page.locator("aside li").first).to_have_css("border-left-color", "rgb(90, 63, 192)")


def test_a_question_tells_of_a_fail_that_its_probes_miss(visit):
    shown = result([fail(), fail("b2", backend="c", known=True)], backends=["c", "numpy"])
    answers = {"minimum(float32 nan, nan)": Answer(dtype="float32", text="nan")}
    shown.probes = [ProbeTable(op="minimum", backend=each, question="nan", answers=answers) for each in ("c", "numpy")]
    page = visit(shown, "view=promotion&open=nan")
    expect(page.locator(".question .badge")).to_have_text(["✕new fail on numpy", "△known on c"])
    page.get_by_role("checkbox", name="numpy").uncheck()
    expect(page.locator(".question")).to_contain_text("not compared")
    page.get_by_role("link", name="1 fail of this rule").click()
    expect(page.locator(".id")).to_have_text("b2")


def test_the_scalar_columns_are_in_sight_at_1280_pixels(visit):
    shown, names = usual(), ["bool", *REAL]
    for number, table in enumerate(shown.probes):
        answer = Answer(dtype=("bfloat16", "float64", "float16", "bfloat16")[number % 4], text="", lossy=True)
        columns = [*names, "Python bool", "Python int", "Python float"]
        table.answers = {f"{row}, {column}": answer for row in names for column in columns}
    page = visit(shown, "view=promotion")
    assert is_on_top(pair(page, "bool", "Python float"))
    expect(page.locator(".scroll.wide")).to_have_count(0)


def test_on_a_phone_the_chosen_cell_and_its_answers_are_both_in_sight(visit):
    page = visit(usual(), "view=promotion", **PHONE)
    pair(page, "int8", "int8").click()
    for key in ["ArrowDown"] * 11 + ["ArrowRight"] * 12 + ["ArrowUp"] * 6 + ["ArrowLeft"] * 6:
        page.keyboard.press(key)
        assert is_on_top(page.locator(":focus")), page.locator(":focus").get_attribute("aria-label")
    assert is_on_top(page.locator("aside .call"))
