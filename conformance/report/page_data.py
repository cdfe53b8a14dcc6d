"""What the page's scripts draw: the result, and what the other formats also work out from it. page/run.js reads it."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from conformance.backend.discover import find_backends
from conformance.errors import ConformanceError
from conformance.names import DTYPES
from conformance.report import coverage, nodes
from conformance.report.commands import accept_command, repeat_command
from conformance.report.notation import operand_note, shape_note
from conformance.report.overview import Matrix, Unit, next_steps, upstream_causes
from conformance.report.severity import WORST_FIRST, severity
from conformance.report.text import finding_label, how_often, is_bug
from conformance.report.words import dtype_list
from conformance.result.accuracy import ulps_text
from conformance.result.answers import option_words
from conformance.result.model import Answer, BackendInfo, Cell, Evidence, Finding, Measured, ProbeTable, Result, Sweep
from conformance.result.store import reproducer_name

# A cell is packed as a row of these.
_CELL_FIELDS = [name for name in Cell.model_fields if name not in ("op", "backend", "verdict", "accuracy", "precision")]


class _Pool(dict[Hashable, int]):
    """Values that come up many times are stored once, and go by their numbers."""

    def number(self, value: Hashable) -> int:
        return self.setdefault(value, len(self))


def page_data(result: Result) -> dict[str, Any]:
    matrix, notes = Matrix(result), _Pool()
    return {
        **result.model_dump(include={"run", "totals", "families", "fixed", "errors", "incomplete"}),
        "seed": str(result.run.seed),
        "repeat": repeat_command(result),
        "backends": [{**dict(info), "yours": _is_the_users(info)} for info in result.backends],
        "dtypes": DTYPES,
        "groups": list(matrix.groups.items()),
        "absentOps": matrix.absent_ops,
        "columns": matrix.backends,
        "cellFields": ["standing", *_CELL_FIELDS],
        "units": [[op, backend, _unit(unit, notes)] for (op, backend), unit in matrix.units.items()],
        "notes": list(notes),
        "claims": [[each.op, each.backend, each.reach.forms, each.reach.mixed_dtypes] for each in result.claimed],
        "severities": WORST_FIRST,
        "findings": [_finding(result, each) for each in result.findings],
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
        "upstream": [{"ids": [each.id for each in cause], "isBug": is_bug(cause)} for cause in upstream_causes(result)],
        "skipped": coverage.skipped_lines(result),
        "precisions": coverage.precision_lines(result),
    }


def _is_the_users(info: BackendInfo) -> bool:
    if info.compared:
        return False
    with suppress(ConformanceError):
        return info.selector.partition("@")[0] != info.name or not find_backends(info.name)[0].is_bundled
    return True


def _unit(unit: Unit, notes: _Pool) -> dict[str, Any]:
    def row(cell: Cell) -> list[Any]:
        fields = vars(cell) | {"note": notes.number(cell.note), "sweep": _sweep(cell.sweep)}
        return [unit.standing_of(cell), *(fields[name] for name in _CELL_FIELDS)]

    return {"standing": unit.standing, "few": unit.few_signatures, "rows": list(map(row, unit.cells))}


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


def _finding(result: Result, finding: Finding) -> dict[str, Any]:
    return finding.model_dump(exclude={"passes", "evidence", "answers", "source"}) | {
        "evidence": finding.evidence and _evidence(finding.evidence),
        "status": finding_label(finding).lower(),
        "severity": severity(finding) if finding.verdict == "fail" else "",
        "dtypeList": dtype_list(finding.dtypes),
        "seen": how_often(finding),
        "path": reproducer_name(finding),
        "accept": f'{accept_command(result, finding.id)} --reason "..."' if finding.is_new_failure else "",
    }


def _evidence(evidence: Evidence) -> dict[str, Any]:
    """Values go as text, since JSON has no NaN and JavaScript no 64-bit integers."""
    call = evidence.call
    return evidence.model_dump(exclude={"call"}) | {
        "operands": [(name, text, operand_note(text)) for name, text in call.operands.items()],
        "attributes": [(name, str(value)) for name, value in call.attributes.items()],
        "steps": [{**dict(step), "text": str(step), "attributes": None} for step in call.steps],
        "outputs": call.outputs,
        "earlier": list(map(str, evidence.earlier)),
        "later": list(map(str, evidence.later)),
        "allowedNote": shape_note(evidence.allowed),
        "actualNote": shape_note(evidence.actual),
    }


def _packed(tables: list[ProbeTable]) -> dict[str, Any]:
    keys, answers = _Pool(), _Pool()
    rows = [
        (
            table.op,
            table.backend,
            table.question,
            keys.number(tuple(table.answers)),
            [answers.number(_answer(each)) for each in table.answers.values()],
        )
        for table in tables
    ]
    return {"keys": list(keys), "answers": list(answers), "tables": rows}


def _answer(answer: Answer) -> tuple[Hashable, ...]:
    follows = "" if answer.follows is None else option_words(answer.follows)
    return answer.dtype, answer.text, answer.lossy, answer.uneven, answer.fails, follows
