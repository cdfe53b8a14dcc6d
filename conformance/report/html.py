"""index.html: one file that needs no network."""

from html import escape

from conformance.report.overview import verdict
from conformance.result.model import Result

MARK = '<meta name="generator" content="conformance">'


def render_html(result: Result) -> str:
    return f"<!doctype html>{MARK}<title>Conformance</title><h1>{escape(str(verdict(result)))}</h1>"
