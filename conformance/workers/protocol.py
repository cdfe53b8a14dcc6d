"""The messages of the worker protocol (docs/protocol.md): cases into requests, replies into outcomes."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, NotRequired, cast

import numpy as np
from pydantic import FailFast, Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from conformance import limits
from conformance.model.case import Case, Operand
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.model.layout import CONTIGUOUS, placement
from conformance.workers.outcome import Effect, Outcome, Run
from conformance.yamlfile import first_problem

VERSION = 1
ALIGNMENT = 64
# Between and around the elements of an operand, so that a stray read gives the same wrong value every time.
FILLER = 0x5A
# A reply with no output region after its operands would be of no use.
_MOST_INPUT_BYTES = limits.SHARED_MEMORY_BYTES // 2

_Natural = Annotated[int, Field(ge=0, lt=1 << 48)]


class _RunMessage(TypedDict):
    count: Annotated[int, Field(ge=1)]
    dtype: NotRequired[str]
    shape: NotRequired[Annotated[list[_Natural], Field(max_length=60), FailFast()]]
    offset: NotRequired[_Natural]
    error: NotRequired[str]
    effect: NotRequired[Effect]
    invalid: NotRequired[str]


class _SecondRunMessage(_RunMessage):
    call: _Natural


class _EffectMessage(TypedDict):
    call: _Natural
    effect: Effect
    operand: NotRequired[_Natural]


class _CaseMessage(TypedDict):
    runs: Annotated[list[_RunMessage], FailFast()]
    again: NotRequired[Annotated[list[_SecondRunMessage], FailFast()]]
    effects: NotRequired[Annotated[list[_EffectMessage], FailFast()]]


class _Reply(TypedDict):
    # Without FailFast, a long reply that is wrong throughout would cost gigabytes of errors.
    cases: Annotated[list[_CaseMessage], FailFast()]


_REPLY = TypeAdapter(_Reply)


class ProtocolError(Exception):
    """A message that breaks the protocol."""


def encode_request(cases: Sequence[Case], memory: Array) -> bytes:
    """Lay the operands out in the shared memory, and return the line that describes them."""
    end = ALIGNMENT
    messages = []
    for case in cases:
        operands = []
        for given in case.operands:
            message, end = _place(given, memory, end)
            operands.append(message)
        dtype_attributes = [name for name, value in case.attributes.items() if isinstance(value, DType)]
        attributes = {**case.attributes, **{name: case.attributes[name].name for name in dtype_attributes}}
        messages.append(
            {
                "op": case.op,
                "count": case.count,
                "operands": operands,
                "attributes": attributes,
                "dtype_attributes": dtype_attributes,
            }
        )
    return to_json({"cases": messages, "output": end}) + b"\n"


def _place(given: Operand, memory: Array, start: int) -> tuple[dict[str, Any], int]:
    if given.form == "omitted":
        return {"form": "omitted"}, start
    data = given.data
    size = data.itemsize
    strides, first, length = placement(given.layout, data.shape[1:])
    pitch = -(-length * size // ALIGNMENT) * ALIGNMENT
    end = start + len(data) * pitch
    if end > _MOST_INPUT_BYTES:
        raise ProtocolError(f"the operands are past the limit of {_MOST_INPUT_BYTES // limits.MIB} MiB")
    if given.layout is CONTIGUOUS and len(data) == 1:
        memory[end - ALIGNMENT : end] = FILLER
    else:
        memory[start:end] = FILLER
    offset = start + first * size
    np.ndarray(data.shape, data.dtype, memory.data, offset, (pitch, *[step * size for step in strides]))[...] = data
    message = {
        "form": given.form,
        "dtype": given.dtype.name,
        "shape": data.shape[1:],
        "strides": strides,
        "offset": offset,
        "start": start,
        "pitch": pitch,
    }
    return message, end


def decode_reply(line: bytes, cases: Sequence[Case], memory: Array, copy: bool = True) -> list[Outcome]:
    """Without `copy`, the values are views of the shared memory, good until the next request."""
    try:
        messages = _REPLY.validate_json(line)["cases"]
    except ValidationError as error:
        raise ProtocolError(problem_in(error)) from None
    if len(messages) != len(cases):
        raise ProtocolError(f"{len(messages)} answers to {len(cases)} cases")
    outcomes = [_decode_case(message, case, memory) for message, case in zip(messages, cases, strict=True)]
    results = [(run, run.values) for outcome in outcomes for run in outcome.runs if run.values is not None]
    if sum(values.nbytes for _, values in results) > len(memory):
        raise ProtocolError("its results together are larger than the shared memory")
    for run, values in results if copy else ():
        run.values = values.copy()
    return outcomes


def problem_in(error: ValidationError) -> str:
    """What is wrong with a message, and where. It may quote the message, so it is cut short."""
    problem, place = first_problem(error)
    return f"{'.'.join(map(str, place)) or 'reply'}: {problem}"[: limits.MESSAGE_CHARACTERS]


def _decode_case(message: _CaseMessage, case: Case, memory: Array) -> Outcome:
    if sum(run["count"] for run in message["runs"]) != case.count:
        raise ProtocolError(f"the runs of a case do not add up to its {case.count} calls")
    outcome, first = Outcome([]), 0
    for run in message["runs"]:
        outcome.runs.append(_decode_run(run, first, memory))
        first += run["count"]
    first = 0
    for second in message.get("again", ()):
        if not first <= second["call"] <= case.count - second["count"]:
            raise ProtocolError("the runs under `again` overlap, are out of order, or name calls that the case lacks")
        outcome.runs.append(_decode_run(second, second["call"], memory))
        outcome.runs[-1].is_second = True
        first = second["call"] + second["count"]
    for effect in message.get("effects", ()):
        if effect["call"] >= case.count or effect.get("operand", 0) >= len(case.operands):
            raise ProtocolError("an effect names a call or an operand that the case does not have")
        outcome.effects.append((effect["call"], effect["effect"], effect.get("operand")))
    return outcome


def _decode_run(run: _RunMessage, first: int, memory: Array) -> Run:
    count = run["count"]
    if "error" in run:
        ending = cast(Any, run.get("effect", "refused"))
        return Run(first, count, ending, text=run["error"][: limits.MESSAGE_CHARACTERS])
    if "invalid" in run:
        return Run(first, count, "invalid", text=run["invalid"][: limits.MESSAGE_CHARACTERS])
    if not run.keys() >= {"dtype", "shape", "offset"}:
        raise ProtocolError("a run needs `error`, `invalid`, or all of `dtype`, `shape` and `offset`")
    dtype = BY_NAME.get(run["dtype"])
    if dtype is None:
        return Run(first, count, "foreign-dtype", text=run["dtype"][:40])
    shape = (count, *run["shape"])
    room = math.prod(size or 1 for size in shape) * dtype.size
    if room > len(memory) or run["offset"] + math.prod(shape) * dtype.size > len(memory):
        raise ProtocolError("a result lies outside the shared memory")
    return Run(first, count, "returned", np.ndarray(shape, dtype.numpy, memory.data, run["offset"]))
