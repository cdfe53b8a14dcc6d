"""How bad a fail is, so that the worst is read first."""

from typing import Literal, get_args

from conformance.result.model import Finding

Severity = Literal["memory", "crash", "hang", "wrong result", "refused", "last bits"]
WORST_FIRST: tuple[Severity, ...] = get_args(Severity)
_OF_KINDS: dict[str, Severity] = {"side-effect": "memory", "crash": "crash", "hang": "hang"}


def severity(fail: Finding) -> Severity:
    """A refusal is less grave than a wrong result, since the caller learns of it."""
    if fail.kind in _OF_KINDS:
        return _OF_KINDS[fail.kind]
    if fail.symptom == "refused":
        return "refused"
    return "last bits" if fail.worst and fail.worst.is_close else "wrong result"
