"""Findings as plain text, for the terminal, JUnit, Markdown, pytest and `replay`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from conformance.report.words import clipped, counted, dtype_list, listed, printable
from conformance.result.answers import option_words
from conformance.result.model import Answer, Call, Evidence, Finding, ProbeTable

Field = tuple[str, str]
LABEL_WIDTH = 10
_LONGEST_VALUE = 700
_SIBLING = "a sibling: nothing promises otherwise, but the family's reference backend gives another answer"


def describe_finding(finding: Finding, probes: Sequence[ProbeTable] = ()) -> str:
    """One finding in full. With the run's probe tables, a `differs` shows what each backend answered."""
    lines = [f"{finding_label(finding)} {finding_title(finding)}", f"  {printable(finding.summary)}"]
    lines += [f"  {label:{LABEL_WIDTH}}{value}" for label, value in finding_fields(finding)]
    for probe, answers in plainest_answers(finding, probes, 3):
        lines += [f"  {probe}", *(f"    {backends}: {answer}" for backends, answer in answers)]
    return "\n".join(lines)


def finding_label(finding: Finding) -> str:
    if finding.verdict == "differs":
        return "DIFFERS"
    if finding.known:
        return "UPSTREAM" if finding.upstream else "KNOWN"
    return "COMPARED" if finding.compared else "CHANGED" if finding.change else "FAIL"


def finding_title(finding: Finding) -> str:
    where = f" on {listed(finding.backends, 4)}" if finding.verdict == "fail" else ""
    if finding.verdict == "differs" and finding.rule != finding.kind:
        where = f": {finding.rule}"
    return "  ".join(map(printable, [finding.id, finding.kind, finding.op + where]))


def finding_line(finding: Finding) -> str:
    return f"{finding_title(finding)}: {clipped(printable(finding.sentence), 200)}"


def cause_line(findings: list[Finding]) -> str:
    """Of findings that have one reason."""
    ops, backends = (
        sorted({each.op for each in findings}),
        sorted({name for each in findings for name in each.backends}),
    )
    return f"{listed(ops, 3)} on {listed(backends, 3)}: {findings[0].reason}"


def is_bug(findings: list[Finding]) -> bool:
    """Of findings that have one reason."""
    return any(each.basis == "promise" for each in findings)


def finding_fields(finding: Finding) -> list[Field]:
    """The labelled lines under a finding's sentence. A line with no label goes on from the one above."""
    fields = [
        ("shows", finding.conditions),
        ("kernels", listed(finding.kernels, 2) if len(finding.kernels) > 1 else ""),
        ("nodes", listed(finding.nodes, 4) if finding.nodes else ""),
        ("change", finding.change),
        ("reason", finding.reason),
        ("rule", ": ".join(filter(None, [finding.rule, finding.citation]))),
        ("rests on", _SIBLING if finding.basis == "sibling" else ""),
        ("dtypes", dtype_list(finding.dtypes)),
        *(_evidence_fields(finding.evidence) if finding.evidence else []),
        ("worst", finding.worst.text if finding.worst else ""),
        *_labelled("others", [f"{names}: {answer}" for names, answer in grouped(finding.others.items())]),
        ("seen", how_often(finding)),
    ]
    return [(label, clipped(printable(value), _LONGEST_VALUE)) for label, value in fields if value]


def how_often(finding: Finding) -> str:
    parts = []
    if finding.failing_calls:
        parts.append(f"in {counted(finding.failing_calls, 'call')}")
    if finding.rate is not None:
        parts.append(f"now and then, on about {finding.rate * 100:.2g}% of tries")
    if finding.skipped_calls:
        parts.append(f"{counted(finding.skipped_calls, 'call')} like it skipped")
    if finding.evidence and not finding.evidence.confirmed:
        parts.append("a second worker did not show it")
    return "; ".join(parts)


def plainest_answers(finding: Finding, probes: Iterable[ProbeTable], most: int) -> list[tuple[str, list[Field]]]:
    """For the first few probes of a `differs`: the call, then each answer with the backends that gave it."""
    tables = [table for table in probes if (table.op, table.question) == (finding.op, finding.rule)]
    shown = []
    for key in finding.probes[:most]:
        answers = [(table.backend, answer_text(table.answers[key])) for table in tables if key in table.answers]
        if answers:
            shown.append((probe_title(finding.op, finding.rule, key), grouped(answers)))
    return shown


def probe_title(op: str, question: str, key: str) -> str:
    return printable(f"{op}({key})" if question == "promotion" else key)


def answer_text(answer: Answer) -> str:
    if not answer.dtype:
        return printable(f"refused: {clipped(answer.text, 160)}")
    text = answer.text if answer.text.startswith(answer.dtype) else f"{answer.dtype} {answer.text}"
    marks = " (loses a value)" * answer.lossy + " (varies with position or length)" * answer.uneven
    marks += f" ({option_words(answer.follows)})" if answer.follows is not None else ""
    return printable(clipped(text, 160).strip() + marks)


def grouped(answers: Iterable[tuple[str, str]]) -> list[Field]:
    """Backends that gave the same answer, named together."""
    backends = defaultdict(list)
    for backend, answer in answers:
        backends[answer].append(backend)
    return [(printable(", ".join(names)), answer) for answer, names in backends.items()]


def _evidence_fields(evidence: Evidence) -> list[Field]:
    call = evidence.call
    inputs = [f"{name} = {clipped(str(value), 300)}" for name, value in {**call.operands, **call.attributes}.items()]
    return [
        *_labelled("first", _calls(evidence.earlier)),
        *_labelled("inputs", inputs),
        *_labelled("steps", list(map(str, call.steps))),
        *_labelled("then", _calls(evidence.later)),
        ("repeat", f"up to {evidence.repeats:,} times" if evidence.repeats > 1 else ""),
        ("allowed", evidence.allowed),
        ("got", evidence.actual + ("" if evidence.steady else " (varies from run to run)")),
        ("wrong", _first_wrong(evidence)),
    ]


def _first_wrong(evidence: Evidence) -> str:
    element = next((element for element in evidence.elements if element.wrong), None)
    if element is None:
        return ""
    # Where the digits are the same, as for two NaNs, only the bits tell the values apart.
    alike = any(value.text == element.actual.text for value in element.allowed)
    actual, *allowed = [
        f"{value.text} ({value.bits})" if alike and value.bits else value.text
        for value in [element.actual, *element.allowed]
    ]
    if len(evidence.elements) == 1 and not alike and not any(element.index):
        return ""
    operands = f"({', '.join(value.text for value in element.operands)}) gave " if element.operands else ""
    count = f"{counted(evidence.wrong_elements, 'element')}, the first " if evidence.wrong_elements > 1 else ""
    return f"{count}at {element.index}: {operands}{actual}, not {' or '.join(allowed)}"


def _calls(calls: list[Call]) -> list[str]:
    rest = [f"and {len(calls) - 4:,} more"] if len(calls) > 4 else []
    return [*map(str, calls[:4]), *rest]


def _labelled(label: str, values: list[str]) -> list[Field]:
    return [("" if index else label, value) for index, value in enumerate(values)]
