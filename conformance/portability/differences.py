"""`differs` findings: what each dialect allows, and yet does not carry over from one backend to another."""

from collections import defaultdict

from conformance.diagnose.cause import finding_id
from conformance.diagnose.conditions.base import listed
from conformance.names import DTYPES
from conformance.result.answers import option_words
from conformance.result.model import Answer, Finding, Kind, ProbeTable

PROMOTION, HOST_ARRAY = "promotion", "host-array"
_KINDS: dict[str, Kind] = {
    PROMOTION: "promotion",
    HOST_ARRAY: "promotion",
    "larger-operand": "shape",
    "omitted-operand": "error",
}
# The mix that most programs meet first.
_PLAINEST_PAIRS = ("int32, float32", "int32, Python int", "int32, Python float", "float32, float64", "int32, int64")
_MOST_PROBES = 12


def differences(tables: list[ProbeTable]) -> list[Finding]:
    """One finding per op and question whose answers vary between backends or places, or follow no named option."""
    grouped: dict[tuple[str, str], dict[str, dict[str, Answer]]] = defaultdict(lambda: defaultdict(dict))
    for table in sorted(tables, key=lambda each: each.backend):
        for key, answer in ((key, each) for key, each in table.answers.items() if not each.fails):
            grouped[table.op, table.question][key][table.backend] = answer
    is_alone = len({table.backend for table in tables}) == 1
    findings = (_difference(op, question, answers, is_alone) for (op, question), answers in sorted(grouped.items()))
    return [finding for finding in findings if finding]


def _difference(op: str, question: str, answers: dict[str, dict[str, Answer]], is_alone: bool) -> Finding | None:
    def varies(key: str) -> bool:
        return len({_gist(question, answer) for answer in answers[key].values()}) > 1

    def is_odd(key: str) -> bool:
        """One backend has nothing to differ from, however much it loses in a conversion."""
        return any(each.uneven or each.follows == [] or (each.lossy and not is_alone) for each in answers[key].values())

    keys = [key for key in answers if varies(key) or is_odd(key)]
    if not keys:
        return None
    keys.sort(
        key=lambda key: (
            _PLAINEST_PAIRS.index(key) if key in _PLAINEST_PAIRS else len(_PLAINEST_PAIRS),
            not varies(key),
        )
    )
    # What happens to a plain integer beside an integer tensor matters too much to leave to the table.
    told = dict.fromkeys([keys[0], *(key for key in keys if key == "int32, Python int")])
    words = {word for key in keys for word in key.replace("(", " ").replace(",", " ").split()}
    kind = _KINDS.get(question, "value")
    return Finding(
        id=finding_id(op, "", kind, ["differs", question]),
        verdict="differs",
        kind=kind,
        op=op,
        backends=sorted({backend for key in keys for backend in answers[key]}),
        dtypes=[name for name in DTYPES if name in words],
        summary=". ".join(_told(question, key, answers[key]) for key in told),
        rule=question,
        probes=keys[:_MOST_PROBES],
    )


def _gist(question: str, answer: Answer) -> str:
    if not answer.dtype:
        return "is refused"
    return f"becomes {answer.dtype}" if question == PROMOTION else f"gives {answer.text}"


def _told(question: str, key: str, answers: dict[str, Answer]) -> str:
    backends: dict[str, list[str]] = defaultdict(list)
    for backend, answer in answers.items():
        remark = " (losing values)" if answer.lossy else " (varying by position or length)" if answer.uneven else ""
        remark += "" if answer.follows is None else f" ({option_words(answer.follows)})"
        backends[_gist(question, answer) + remark].append(backend)
    outcomes = "; ".join(f"{outcome} on {listed(names, 'and')}" for outcome, names in backends.items())
    return f"{key.replace(', ', ' with ') if question == PROMOTION else key} {outcomes}"
