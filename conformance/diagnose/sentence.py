"""A cause in words: its dtypes and what the backend does, and the conditions under which it does that."""

import textwrap
from collections.abc import Collection, Iterable, Sequence

from conformance.diagnose.cause import Cause, Trigger
from conformance.diagnose.conditions import Condition
from conformance.diagnose.conditions.base import Phrase, listed, with_
from conformance.diagnose.conditions.errors import AsOtherOp, ErrorModel
from conformance.diagnose.instead import Way, in_common
from conformance.judge.compare import Failure
from conformance.model.dtypes import DType, dtype_of
from conformance.model.literal import format_bits, format_values
from conformance.names import DTYPES, GROUPS
from conformance.result.accuracy import ulps_text

_HAPPENINGS = {
    "refused": "the call is refused",
    "crash": "the worker crashes",
    "hang": "the call hangs",
    "result-changed": "a later call changes an earlier result",
    "controls-changed": "the call leaves the rounding mode, or the flushing of subnormals, changed",
    "out-of-bounds": "the kernel goes outside its buffers",
    "misdeclared": "the result's declared dtype or shape is not what it computes",
    "unwritten": "part of the output is left unwritten",
}
_ACCEPTED = {
    "incompatible-shapes": "shapes that do not go together are accepted",
    "invalid-axis": "an axis that is out of range is accepted",
    "repeated-axis": "an axis that is repeated is accepted",
}
_MOST_ALTERNATIVES = 2
_LONGEST_SUMMARY = 99


def summary_of(cause: Cause, claimed: Sequence[DType]) -> str:
    """The dtypes and the symptom, in a line. A finding lists its dtypes too, so they are the first to give way."""
    happening = _happening(cause)
    for dtypes in (dtypes_phrase(cause.dtypes, claimed), f"{len(cause.dtypes)} dtype{'s' * (len(cause.dtypes) > 1)}"):
        if len(summary := f"{dtypes}: {happening}") <= _LONGEST_SUMMARY:
            return summary
    return textwrap.shorten(summary, _LONGEST_SUMMARY, placeholder=" ...")


def conditions_of(cause: Cause) -> str:
    failure = cause.witness.failure
    if cause.kind == "state":
        return f"{'only ' * cause.witness.is_confirmed}{cause.circumstance}"
    alike = [each for each in cause.triggers if each.symptom == failure.symptom]
    phrase = trigger_phrase(alike, failure, cause.dtypes) + (f" ({cause.threshold})" if cause.threshold else "")
    is_over_range = any(each.of(ErrorModel, AsOtherOp) for each in alike)
    return ", ".join(filter(None, [_span_phrase(cause) if is_over_range else "", phrase]))


def _span_phrase(cause: Cause) -> str:
    """Between which values of the first operand the run saw the fault, in the dtype of its minimal case."""
    dtype, spec = cause.witness.failure.expectation.dtype, cause.witness.failure.expectation.plan.spec
    spans = [cause.log.spans[key] for key in ((dtype, False), (dtype, True)) if key in cause.log.spans]
    if len(spans) == 2 and max(-spans[0][1], spans[1][0]) < dtype.smallest_normal * 4:
        spans = [(spans[0][0], spans[1][1])]
    texts = [dict.fromkeys(f"{end:.4g}" for end in span) for span in spans]
    words = " and ".join(f"from {' to '.join(each)}" if len(each) > 1 else f"near {next(iter(each))}" for each in texts)
    return words and f"for {spec.names[spec.promoted[0]]} {words}" + f" in {dtype}" * (len(cause.dtypes) > 1)


def dtypes_phrase(dtypes: Iterable[DType], claimed: Sequence[DType] = ()) -> str:
    names = {dtype.name for dtype in dtypes}
    if len(names) > 3 and names >= {dtype.name for dtype in claimed} != set():
        return "every dtype"
    words = []
    for group, word in (
        ("integer", "integers"),
        ("signed", "signed integers"),
        ("unsigned", "unsigned integers"),
        ("floating", "floats"),
    ):
        members = set(GROUPS[group]) & ({dtype.name for dtype in claimed} or set(DTYPES))
        if len(members) > 2 and members <= names:
            names -= members
            words.append(word)
    return listed([*words, *(name for name in DTYPES if name in names)], "and")


def trigger_phrase(triggers: Sequence[Trigger], failure: Failure, dtypes: Collection[DType] = ()) -> str:
    """Triggers that differ only in one condition's operand are told as one."""
    groups: dict[tuple[str, ...], list[Trigger]] = {}
    for trigger in triggers:
        if any({*other.conditions} < {*trigger.conditions} for other in triggers):
            continue
        groups.setdefault(tuple(each.kind for each in trigger.conditions), []).append(trigger)
    phrases = []
    for alike in groups.values():
        columns = list(zip(*(each.conditions for each in alike), strict=True))
        parts = [column[0].phrase(column, failure, dtypes) for column in columns]
        scalars = [index for index, column in enumerate(columns) if column[0].kind == "scalar"]
        if len(scalars) > 1:
            names = listed([columns[index][0].operands[0] for index in scalars], "and")
            parts = [*parts[: scalars[0]], with_(f"{names} Python scalars"), *parts[scalars[-1] + 1 :]]
        elif scalars and columns[0][0].kind == "scalars-in":
            parts.pop(scalars[0])
        elif scalars and scalars[0] and _operands(columns[scalars[0]]) == _operands(columns[scalars[0] - 1]):
            parts[scalars[0]] = Phrase("given as a Python scalar")
        phrases.append(_joined([part for part in parts if part.text]))
    phrases = list(dict.fromkeys(phrases))
    more = ", and in other such calls" if len(phrases) > _MOST_ALTERNATIVES else ""
    return "" if "" in phrases else ", or ".join(phrases[:_MOST_ALTERNATIVES]) + more


def _operands(conditions: Iterable[Condition]) -> list[tuple[str, ...]]:
    return [each.operands for each in conditions]


def _joined(parts: list[Phrase]) -> str:
    text = ""
    for before, part in zip([None, *parts], parts, strict=False):
        if before and before.follows_with and part.follows_with:
            text += f"{',' if ' or ' in before.text else ''} and {part.text}"
        else:
            text += f"{', ' if before else ''}{'with ' if part.follows_with else ''}{part.text}"
    return text


def _happening(cause: Cause) -> str:
    failure = cause.witness.failure
    symptom, expectation, actual = failure.symptom, failure.expectation, failure.actual
    instead = in_common(cause.insteads)
    if symptom == "refused" and cause.kind == "missing-kernel":
        return "the plainest call is refused, though the dtype is claimed"
    if symptom in _HAPPENINGS:
        return _HAPPENINGS[symptom] + (f", {instead}" if instead and symptom == "refused" else "")
    if symptom == "input-changed":
        return f"the call changes its operand {failure.text}"
    if symptom == "invalid":
        return f"the call returns {failure.text}, which is no valid result"
    if symptom == "accepted":
        return _ACCEPTED.get(failure.rule, f"a call is accepted that the rule `{failure.rule}` refuses")
    if symptom == "dtype":
        own = f" for {failure.case.operands[expectation.plan.spec.promoted[0]].dtype}" if len(cause.dtypes) > 1 else ""
        return f"the result{own} is {failure.text if actual is None else dtype_of(actual)}, not {expectation.dtype}"
    assert actual is not None
    if symptom == "shape":
        return f"the result has shape {actual.shape[1:]}, not {expectation.shape}"
    if instead and (cause.witness.is_steady or cause.kind == "state"):
        worst = cause.log.worst
        if instead.way is Way.INACCURATE and worst and worst.ulps:
            return f"{instead}, by up to {ulps_text(worst.ulps).removesuffix('.00')} ulp"
        if instead.way is Way.WORKS_IN and len(cause.dtypes) > 1:
            return str(instead).replace(f" {expectation.plan.compute}", " 16 bits")
        if instead.way is not Way.CLOSE or worst is None:
            return str(instead)
        return f"{instead}, by up to {worst.ulps} ulp" if worst.is_close else "the result is wrong, and often close"
    if not cause.witness.is_steady and cause.kind != "state":
        return "the result is garbage, which varies with what the worker did before"
    place = failure.place
    got, wanted = format_values(actual[0][place[1:]][None])[0], str(expectation.allowed_at(place)[0])
    if got == wanted:
        got = f"{got} (bits {format_bits(actual[0][place[1:]][None])[0]})"
    return f"the result is wrong, such as {got} for {wanted}" if len(got + wanted) < 55 else "the result is wrong"
