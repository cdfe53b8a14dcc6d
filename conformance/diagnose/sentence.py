"""A cause in one sentence: its dtypes, what it needs, and what the backend does."""

import re
from collections.abc import Collection, Iterable, Sequence

from conformance.diagnose.cause import Cause, Trigger
from conformance.diagnose.conditions import CONVERSIONS, RULES, Condition
from conformance.diagnose.explain import (
    ANOTHER_OPERAND,
    CLOSE,
    COMPARED_IN,
    COMPUTED_IN,
    EQUALS_OPERAND,
    READ_AS,
    SCALARS_IN,
    STORED_IN,
)
from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.dtypes import BY_NAME, DType, dtype_of
from conformance.model.literal import format_bits, format_values
from conformance.names import DTYPES, GROUPS
from conformance.shrink import value_classes

# {0} is the need's operand, or the several that will each do; {1} is its last argument.
_PHRASES = {
    **{each.name: f"with {each.phrase} in {{0}}" for each in value_classes.CLASSES},
    "exactly": "with {0} equal to {1}",
    "equal": "with {0} equal to {1}",
    "close": "with {0} nearly equal to {1}",
    "scalar": "with {0} a Python scalar",
    "omitted": "with {0} omitted",
    "constant": "with {0} a graph constant",
    "host": "with {0} a host array",
    "strided": "with {0} not contiguous",
    "transposed": "with {0} transposed (Fortran order)",
    "stepped": "with a step between the elements of {0}",
    "reversed": "with a negative stride in {0}",
    "repeated": "with a zero stride in {0}",
    "offset": "with {0} at an offset that breaks vector alignment",
    "broadcast": "with {0} broadcast",
    "single": "with {0} a single value (0-d)",
    "tensor": "with {0} a tensor",
    **dict.fromkeys(RULES, "where the rule `{0}` applies"),
    "mixed": "with another operand of {0}",
    "rank": "in some shapes of rank {1} or more",
    "rank0": "with 0-d tensors",
    "empty": "with an empty tensor",
    "length": "with {1} or more elements",
    "between": "at lengths from {0} to {1}",
    "multiple": "at lengths that are multiples of {1}",
    "remainder": "at lengths that are {1} mod {0}",
    "tail": "only in the last n mod {1} elements",
    "body": "only in whole blocks of {1} elements",
    "first": "only in the first element",
    "last": "only in the last element",
    "attribute": "with {0}",
}
_HAPPENINGS = {
    "refused": "the call is refused",
    "crash": "the worker crashes",
    "hang": "the call hangs",
    "result-changed": "a later call changes an earlier result",
    "out-of-bounds": "the kernel goes outside its buffers",
    "misdeclared": "the result's declared dtype or shape is not what it computes",
    "unwritten": "part of the output is left unwritten",
}
_ACCEPTED = {
    "incompatible-shapes": "shapes that do not go together are accepted",
    "invalid-axis": "an axis that is out of range or repeated is accepted",
}
_MOST_ALTERNATIVES = 2
_MOST_PARTNERS = 3


def summary_of(cause: Cause, claimed: Sequence[DType]) -> str:
    failure = cause.witness.failure
    if cause.kind == "state":
        conditions = f", {cause.condition}"
    else:
        alike = [each for each in cause.triggers if each.symptom == failure.symptom]
        conditions = f" {phrase}" if (phrase := trigger_phrase(alike, failure, cause.dtypes)) else ""
    return f"{dtypes_phrase(cause.dtypes, claimed)}{conditions}: {_happening(cause)}"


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
    """Triggers that differ only in one need's operand are told as one."""
    groups: dict[tuple[str, ...], list[Trigger]] = {}
    for trigger in triggers:
        if any({*other.conditions} < {*trigger.conditions} for other in triggers):
            continue
        groups.setdefault(tuple(each.kind for each in trigger.conditions), []).append(trigger)
    phrases = []
    for alike in groups.values():
        columns = list(zip(*(each.conditions for each in alike), strict=True))
        parts = [_condition_phrase(list(column), failure, dtypes) for column in columns]
        for index, column in enumerate(columns):
            if column[0].kind == "tensor" and len(set(column)) > 1:
                parts[index] = "with the other a tensor"
        scalars = [index for index, column in enumerate(columns) if column[0].kind == "scalar"]
        if len(scalars) > 1:
            names = listed([columns[index][0].operands[0] for index in scalars], "and")
            parts = [*parts[: scalars[0]], f"with {names} Python scalars", *parts[scalars[-1] + 1 :]]
        elif scalars and columns[0][0].kind == "scalars-in":
            parts.pop(scalars[0])
        elif scalars and scalars[0] and _operands(columns[scalars[0]]) == _operands(columns[scalars[0] - 1]):
            parts[scalars[0]] = "given as a Python scalar"
        phrases.append(_joined([part for part in parts if part]))
    phrases = list(dict.fromkeys(phrases))
    more = ", and in other such calls" if len(phrases) > _MOST_ALTERNATIVES else ""
    return "" if "" in phrases else ", or ".join(phrases[:_MOST_ALTERNATIVES]) + more


def _operands(conditions: Iterable[Condition]) -> list[tuple[str, ...]]:
    return [each.operands for each in conditions]


def listed(words: Sequence[str], conjunction: str) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def _joined(parts: list[str]) -> str:
    text = ""
    for index, part in enumerate(parts):
        continues = index and part.startswith("with ") and parts[index - 1].startswith("with ")
        comma = "," if " or " in parts[index - 1] else ""
        text += f"{comma} and {part[5:]}" if continues else f"{', ' if index else ''}{part}"
    return text


def _condition_phrase(alike: list[Condition], failure: Failure, dtypes: Collection[DType]) -> str:
    first = alike[0]
    if first.kind in CONVERSIONS:
        lost = _lost_values(failure, alike, dtypes)
        return f"with Python scalars {lost.removeprefix('with values ')}" if first.kind == "scalars-in" else lost
    if first.arguments == ("subnormals", "may-flush"):
        return "with subnormals"
    if first.kind == "mixed" and len(set(alike)) > _MOST_PARTNERS:
        return "with another operand of another dtype"
    if first.kind == "close" and _round_alike(first, failure):
        return f"with {' and '.join(first.arguments)} equal only once rounded to {failure.expectation.plan.compute}"
    if first.kind == "between" and len(set(first.arguments)) == 1:
        return f"only at a length of {first.number}"
    if first.kind == "interval":
        return "with {} between {} and {}".format(*first.arguments)
    if first.kind == "tail" and failure.wrong is None:
        return f"at lengths that are not multiples of {first.number}"
    if first.kind not in _PHRASES or (first.kind == "rule" and failure.symptom == "accepted"):
        return ""
    if first.kind in ("exactly", "equal", "close", "between", "remainder"):
        alike = [first]
    order = (*failure.expectation.plan.spec.names, *DTYPES)
    subjects = sorted(
        {each.arguments[0] for each in alike if each.arguments}, key=lambda s: (order.index(s) if s in order else 0, s)
    )
    last = min((each.arguments[-1] for each in alike if each.arguments), key=lambda text: (len(text), text), default="")
    subject = re.sub(r"(, | or )\w+=", r"\1", listed(subjects or [""], "or"))
    return _PHRASES[first.kind].format(subject.replace("=given", " given"), last)


def _round_alike(close: Condition, failure: Failure) -> bool:
    plan = failure.expectation.plan
    given = (failure.case.operands[plan.spec.names.index(name)].data.reshape(-1)[:1] for name in close.arguments)
    return len({exact.convert(each, plan.compute).tobytes() for each in given}) == 1


def _lost_values(failure: Failure, models: list[Condition], dtypes: Collection[DType]) -> str:
    own = failure.expectation.plan.compute
    through = [BY_NAME[name] for name in dict.fromkeys(each.arguments[0] for each in models)]
    if len(through) > 1:
        return "with values that another dtype cannot hold"
    if all(exact.survives(each.data, through[0]).all() for each in failure.case.operands):
        return ""  # it is the arithmetic that differs in that dtype
    if through[0].is_float and all(each.kind == "integer" for each in (own, *dtypes)):
        return f"above 2^{through[0].precision} in magnitude"
    return f"with values that {through[0].name} cannot hold"


def _instead(cause: Cause) -> str:
    """What the experiments on every trigger have in common."""
    said = list(dict.fromkeys(cause.insteads))
    if len(said) < 2 or "" in said:
        return said[0] if len(said) == 1 else ""
    if all(READ_AS in each for each in said):
        return "the data is read as " + listed([each.partition(READ_AS)[2] for each in said], "or")
    for start in (COMPUTED_IN, COMPARED_IN, STORED_IN, SCALARS_IN):
        if all(each.startswith(start) for each in said):
            return start + listed([each.removeprefix(start) for each in said], "or")
    return ANOTHER_OPERAND if all(each.startswith((EQUALS_OPERAND, ANOTHER_OPERAND)) for each in said) else ""


def _happening(cause: Cause) -> str:
    failure = cause.witness.failure
    symptom, expectation, actual = failure.symptom, failure.expectation, failure.actual
    if symptom == "refused" and cause.kind == "missing-kernel":
        return "the plainest call is refused, though the dtype is claimed"
    if symptom in _HAPPENINGS:
        return ", ".join(filter(None, [_HAPPENINGS[symptom], _instead(cause) if symptom == "refused" else ""]))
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
    if (instead := _instead(cause)) and (cause.witness.is_steady or cause.kind == "state"):
        worst = cause.log.worst
        if instead != CLOSE or worst is None:
            return instead
        return (
            f"{CLOSE}, by up to {worst.ulps} ulp" if worst.is_close else f"the result is wrong, at worst {worst.text}"
        )
    if not cause.witness.is_steady and cause.kind != "state":
        return (
            "the result is garbage: it is wrong, and varies with what the worker did before, as unwritten memory does"
        )
    place = failure.place
    got, wanted = (format_values(each)[0] for each in (actual[0][place[1:]][None], expectation.allowed_at(place)))
    if got == wanted:
        got = f"{got} (bits {format_bits(actual[0][place[1:]][None])[0]})"
    return f"the result is wrong, such as {got} for {wanted}"
