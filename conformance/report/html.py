"""index.html: one file that needs no network. The scripts in page/ draw it from the data packed here."""

import json
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from conformance.names import DTYPES
from conformance.report import coverage, nodes
from conformance.report.overview import Matrix, Unit, next_steps, upstream_causes, verdict
from conformance.report.text import cause_line, finding_label, finding_line, how_often, is_bug
from conformance.report.words import dtype_list, printable
from conformance.result.accuracy import ulps_text
from conformance.result.answers import option_words
from conformance.result.model import Answer, Cell, Finding, Measured, ProbeTable, Result, Sweep
from conformance.result.store import reproducer_name

MARK = '<meta name="generator" content="conformance">'
_PAGE = Path(__file__).with_name("page")
_SCRIPTS = (
    "dom",
    "state",
    "answers",
    "matrix",
    "model",
    "overview",
    "error_map",
    "graph",
    "finding",
    "findings",
    "promotion",
    "accuracy",
    "tested",
    "main",
)
_COUNTS = ("calls", "elements", "undecided", "open_calls", "signatures", "distinct_values")
_STYLES = ("base", "views")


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
        data=json.dumps(_page_data(result), separators=(",", ":")).replace("<", "\\u003c"),
    )


def _read(name: str) -> str:
    return (_PAGE / name).read_text("utf-8")


def _page_data(result: Result) -> dict[str, Any]:
    matrix = Matrix(result)
    return {
        **result.model_dump(include={"run", "totals", "backends", "fixed", "errors", "incomplete"}),
        "seed": str(result.run.seed),
        "dtypes": DTYPES,
        "ops": matrix.ops,
        "groups": list(matrix.groups.items()),
        "absentOps": matrix.absent_ops,
        "columns": matrix.backends,
        "units": [[op, backend, _unit(unit)] for (op, backend), unit in matrix.units.items()],
        "findings": list(map(_finding, result.findings)),
        "accuracy": [
            _accuracy(unit, cell, cell.accuracy)
            for unit in matrix.units.values()
            for cell in unit.cells
            if cell.accuracy
        ],
        "probes": _packed(result.probes),
        "model": nodes.model_lines(result),
        "nodes": [
            [each.name, each.type, each.backend, each.findings, nodes.not_covered(each)] for each in result.nodes
        ],
        "uncovered": nodes.uncovered_lines(result),
        "noticed": coverage.noticed_lines(result),
        "steps": next_steps(result),
        "untested": coverage.untested_lines(result),
        "untraced": coverage.untraced_lines(result),
        "unmatched": coverage.unmatched_lines(result),
        "upstream": [[cause_line(each), each[0].reason, is_bug(each)] for each in upstream_causes(result)],
        "skipped": coverage.skipped_lines(result),
        "precisions": coverage.precision_lines(result),
        "gaps": coverage.gap_lines(matrix),
    }


def _unit(unit: Unit) -> dict[str, Any]:
    cells = [
        [cell.dtype, unit.standing_of(cell), cell.note, _sweep(cell.sweep), *(getattr(cell, each) for each in _COUNTS)]
        for cell in unit.cells
    ]
    return {"standing": unit.standing, "few": unit.few_signatures, "cells": cells}


def _accuracy(unit: Unit, cell: Cell, measured: Measured) -> dict[str, Any]:
    return {
        **cell.model_dump(include={"op", "backend", "dtype"}),
        **measured.model_dump(),
        "text": ulps_text(measured.ulps),
        "standing": unit.standing_of(cell),
        "swept": cell.sweep is not None and coverage.is_whole(cell.sweep),
    }


def _sweep(sweep: Sweep | None) -> dict[str, Any] | None:
    return dict(sweep, whole=coverage.is_whole(sweep), extent=coverage.sweep_extent(sweep)) if sweep else None


def _finding(finding: Finding) -> dict[str, Any]:
    fields = finding.model_dump(exclude={"passes"})
    if evidence := finding.evidence:
        # As text, since JSON has no NaN and JavaScript no 64-bit integers.
        fields["evidence"] |= {
            "call": [(name, str(value)) for name, value in (evidence.call.operands | evidence.call.attributes).items()],
            "steps": [{**dict(step), "text": str(step), "attributes": None} for step in evidence.call.steps],
            "outputs": evidence.call.outputs,
            "earlier": list(map(str, evidence.earlier)),
            "later": list(map(str, evidence.later)),
            "operandNames": list(evidence.call.operands),
        }
    return fields | {
        "status": finding_label(finding).lower(),
        "dtypeList": dtype_list(finding.dtypes),
        "seen": how_often(finding),
        "path": reproducer_name(finding),
    }


def _packed(tables: list[ProbeTable]) -> dict[str, Any]:
    """Most tables share their keys and most of their answers, so each is stored once."""
    keys: dict[tuple[str, ...], int] = {}
    answers: dict[tuple[object, ...], int] = {}
    rows = [
        (
            table.op,
            table.backend,
            table.question,
            keys.setdefault(tuple(table.answers), len(keys)),
            [
                answers.setdefault((a.dtype, a.text, a.lossy, a.uneven, _follows(a)), len(answers))
                for a in table.answers.values()
            ],
        )
        for table in tables
    ]
    return {"keys": list(keys), "answers": list(answers), "tables": rows}


def _follows(answer: Answer) -> str:
    return "" if answer.follows is None else option_words(answer.follows)
