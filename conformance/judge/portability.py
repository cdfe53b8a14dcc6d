"""`differs` findings: what each dialect allows, and yet does not carry over from one backend to another."""

from collections import defaultdict

from conformance.judge.cause import finding_id
from conformance.judge.sentence import listed
from conformance.names import DTYPES
from conformance.result.model import Answer, Finding, Kind, ProbeTable

PROMOTION = "promotion"
_KINDS: dict[str, Kind] = {
    PROMOTION: "promotion",
    "larger-operand": "shape",
    "omitted-operand": "error",
}
# The mix that most programs meet first.
_PLAINEST_PAIRS = ("int32, float32", "int32, Python int", "int32, Python float", "float32, float64", "int32, int64")
_MOST_PROBES = 12


def differences(tables: list[ProbeTable]) -> list[Finding]:
    """One finding per op and question whose answers vary between backends or places, or lose a value."""
    grouped: dict[tuple[str, str], dict[str, dict[str, Answer]]] = defaultdict(lambda: defaultdict(dict))
    for table in sorted(tables, key=lambda each: each.backend):
        for key, answer in table.answers.items():
            grouped[table.op, table.question][key][table.backend] = answer
    findings = (_difference(op, question, answers) for (op, question), answers in sorted(grouped.items()))
    return [finding for finding in findings if finding]


def _difference(op: str, question: str, answers: dict[str, dict[str, Answer]]) -> Finding | None:
    def gist(answer: Answer) -> str:
        return "refused" if not answer.dtype else answer.dtype if question == PROMOTION else answer.text

    def varies(key: str) -> bool:
        return len({gist(answer) for answer in answers[key].values()}) > 1

    keys = [key for key in answers if varies(key) or any(each.lossy or each.uneven for each in answers[key].values())]
    if not keys:
        return None
    keys.sort(
        key=lambda key: (
            _PLAINEST_PAIRS.index(key) if key in _PLAINEST_PAIRS else len(_PLAINEST_PAIRS),
            not varies(key),
        )
    )
    by_gist: dict[str, list[str]] = defaultdict(list)
    for backend, answer in answers[keys[0]].items():
        remark = ", losing values" if answer.lossy and question == PROMOTION else ""
        remark += ", varying by position" if answer.uneven else ""
        by_gist[
            ("is refused" if not answer.dtype else f"{'becomes' if question == PROMOTION else 'gives'} {gist(answer)}")
            + remark
        ].append(backend)
    subject = keys[0].replace(", ", " with ") if question == PROMOTION else keys[0]
    outcomes = "; ".join(f"{outcome} on {listed(backends, 'and')}" for outcome, backends in by_gist.items())
    words = {word for key in keys for word in key.replace("(", " ").replace(",", " ").split()}
    kind = _KINDS.get(question, "value")
    return Finding(
        id=finding_id(op, "", kind, ["differs", question]),
        verdict="differs",
        kind=kind,
        op=op,
        backends=sorted({backend for key in keys for backend in answers[key]}),
        dtypes=[name for name in DTYPES if name in words],
        summary=f"{subject} {outcomes}",
        rule=question,
        probes=keys[:_MOST_PROBES],
    )
