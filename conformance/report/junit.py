"""junit.xml: a suite per backend, with a test per op and one more per fail, so that a server tracks each bug."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.report.coverage import idle_lines, what_is_lost
from conformance.report.overview import Matrix, Unit, verdict
from conformance.report.text import describe_finding
from conformance.report.words import clipped, dtype_list, printable
from conformance.result.model import Result
from conformance.result.store import reproducer_name

MARK = '<testsuites name="conformance"'


def render_junit(result: Result) -> str:
    matrix = Matrix(result)
    root = Element("testsuites", name="conformance")
    for backend in matrix.backends:
        suite = _suite(root, backend, result)
        info = next((info for info in result.backends if info.label == backend), None)
        properties = SubElement(suite, "properties")
        settings = {"profile": result.run.profile, "seed": str(result.run.seed)}
        for name, value in {**settings, **(info.versions | info.flags if info else {})}.items():
            SubElement(properties, "property", name=printable(name), value=printable(value))
        if info and info.skipped:
            _note(_case(suite, backend, "start"), "skipped", info.skipped)
            if not any(lost.backend == backend for lost in result.untested):
                continue
        for op in matrix.ops + matrix.absent_ops:
            if unit := matrix.units.get((op, backend)):
                _add_unit(suite, backend, op, unit)
    if result.exit_code == 2:
        case = _case(_suite(root, "run", result), "run", "complete")
        _note(case, "error", verdict(result).reason, "\n".join([*result.errors, *idle_lines(result)]))
    for element in [*root, root]:
        for attribute, tag in {"tests": "testcase", "failures": "failure", "errors": "error"}.items():
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    for suite in root:
        suite.set("skipped", str(sum(1 for _ in suite.iter("skipped"))))
    root.set("time", f"{result.totals.seconds:.3f}")
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n'


def _add_unit(suite: Element, backend: str, op: str, unit: Unit) -> None:
    if unit.untested:
        _note(_case(suite, backend, op), "failure", f"no longer tested: {'; '.join(map(what_is_lost, unit.untested))}")
    elif unit.standing in ("gap", "skipped"):
        reason = next((cell.note for cell in unit.cells if cell.verdict == "skipped"), "not claimed")
        _note(_case(suite, backend, op), "skipped", f"{unit.standing}: {reason}")
    elif unit.dtypes("pass"):
        SubElement(_case(suite, backend, op), "system-out").text = printable(
            f"passed: {dtype_list(unit.dtypes('pass'))}; {sum(cell.calls for cell in unit.cells):,} calls"
        )
    for finding in unit.fails:
        case = _case(suite, backend, f"{op}[{finding.id}]")
        if finding.known:
            _note(case, "skipped", f"known{' upstream' * finding.upstream}: {finding.reason or finding.sentence}")
        elif finding.compared:
            _note(case, "skipped", f"only compared with: {finding.sentence}")
        else:
            path = f"\n  repro     {reproducer_name(finding)}" if finding.reproducer else ""
            _note(case, "failure", finding.sentence, describe_finding(finding) + path).set("type", finding.kind)


def _suite(root: Element, name: str, result: Result) -> Element:
    # The Ant schema allows no time zone.
    return SubElement(root, "testsuite", name=printable(name), timestamp=printable(result.run.started[:19]), time="0")


def _case(suite: Element, backend: str, name: str) -> Element:
    return SubElement(suite, "testcase", classname=printable(f"conformance.{backend}"), name=printable(name), time="0")


def _note(case: Element, tag: str, message: str, body: str = "") -> Element:
    note = SubElement(case, tag, message=clipped(printable(message), 500))
    note.text = "\n".join(map(printable, body.splitlines()))
    return note
