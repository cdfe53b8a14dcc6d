"""index.html: one file that needs no network. The scripts in page/ draw it from the data that is packed into it."""

import json
from html import escape
from pathlib import Path
from string import Template

from conformance.report.overview import verdict
from conformance.report.page_data import page_data
from conformance.report.text import finding_label, finding_line
from conformance.report.words import printable
from conformance.result.model import Result

MARK = '<meta name="generator" content="conformance">'
_PAGE = Path(__file__).with_name("page")
# Each uses only those before it.
_SCRIPTS = (
    *("dom", "state", "run", "terms", "controls", "tables"),
    *("answers", "error_map", "graph", "evidence", "finding", "search"),
    *("matrix", "model", "overview", "findings", "plot", "accuracy", "promotion", "portability", "gaps", "tested"),
    "main",
)
_STYLES = ("base", "tables", "findings", "figures")


def render_html(result: Result) -> str:
    outcome = verdict(result)
    # Where scripts are forbidden, as Jenkins forbids them, this much still shows.
    plain = [*map(printable, result.errors), *(f"{finding_label(f)} {finding_line(f)}" for f in result.findings[:200])]
    return Template(_read("index.html")).substitute(
        mark=MARK,
        word=outcome.word,
        tone=outcome.word.lower(),
        reason=escape(outcome.reason[0].upper() + outcome.reason[1:]),
        counts=escape(outcome.counts),
        plain=escape("\n".join(plain)),
        style="".join(_read(f"{name}.css") for name in _STYLES),
        script="".join(_read(f"{name}.js") for name in _SCRIPTS),
        # With no "<" in it, the data cannot end its own element.
        data=json.dumps(page_data(result), separators=(",", ":")).replace("<", "\\u003c"),
    )


def _read(name: str) -> str:
    return (_PAGE / name).read_text("utf-8")
