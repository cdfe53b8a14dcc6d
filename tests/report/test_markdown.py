from markdown_it import MarkdownIt
from sample_results import MANY_BACKENDS, MANY_OPS, awkward_result, fail, result

from conformance.report.markdown import render_markdown

RENDERER = MarkdownIt("commonmark").enable("table")


def test_it_gives_the_verdict_the_new_fails_and_the_table():
    page = RENDERER.render(render_markdown(result([fail()])))
    assert "<h2>Conformance FAIL: 1 new fail</h2>" in page
    assert "x = float32 [1.0, nan]" in page
    assert "<td><strong>FAIL 2/12</strong></td>" in page


def test_a_backends_text_is_only_ever_code():
    tokens = RENDERER.parse(render_markdown(awkward_result()))
    leaves = [leaf for token in tokens for leaf in token.children or [token]]
    assert {leaf.type for leaf in leaves if "onerror" in leaf.content or "@me" in leaf.content} == {
        "fence",
        "code_inline",
    }
    assert sum(token.type == "th_open" for token in tokens) == 3


def test_it_fits_in_a_comment():
    findings = [fail(f"id{number}", summary="é" * 4000) for number in range(500)]
    text = render_markdown(result(findings, MANY_OPS, MANY_BACKENDS))
    assert len(text.encode()) < 65_536
    assert "500 new fails" in text
    assert text.endswith("The rest is in index.html.\n")
