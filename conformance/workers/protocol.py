"""The messages of the worker protocol (docs/protocol.md): cases into requests, replies into outcomes."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, NotRequired, TypedDict, cast

import numpy as np
from pydantic import FailFast, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from conformance import limits
from conformance.model.case import Case, Operand, Step
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.model.layout import CONTIGUOUS, placement
from conformance.model.memory import buffer_bytes
from conformance.model.strided import FILLER, laid_out
from conformance.workers.outcome import Detail, Effect, Origin, Outcome, Run
from conformance.yamlfile import first_problem

# A greeting names the first, which every worker may insist on, and offers them all.
VERSIONS = (1, 2)
ALIGNMENT = 64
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
    exception: NotRequired[str]
    origin: NotRequired[Origin]


class _SecondRunMessage(_RunMessage):
    call: _Natural


class _EffectMessage(TypedDict):
    call: _Natural
    effect: Effect
    operand: NotRequired[_Natural]


class _OutputMessage(TypedDict):
    runs: Annotated[list[_RunMessage], FailFast()]
    again: NotRequired[Annotated[list[_SecondRunMessage], FailFast()]]
    effects: NotRequired[Annotated[list[_EffectMessage], FailFast()]]


class _KernelsMessage(_OutputMessage):
    others: NotRequired[Annotated[list[_OutputMessage], FailFast()]]
    members: NotRequired[Annotated[list[_Natural], FailFast()]]


class _CaseMessage(_KernelsMessage):
    alike: NotRequired[Annotated[list[_KernelsMessage], FailFast()]]


class _Reply(TypedDict):
    # Without FailFast, a long reply that is wrong throughout would cost gigabytes of errors.
    cases: Annotated[list[_CaseMessage], FailFast()]


_REPLY = TypeAdapter(_Reply)


class ProtocolError(Exception):
    """A message that breaks the protocol."""


def encode_request(
    cases: Sequence[Case], memory: Array, version: int, sizes: Sequence[Any] = (), members: Sequence[int] = ()
) -> bytes:
    """Lay the operands out in the shared memory, and return the line that describes them.

    Only declared kernels are told each case's `sizes`, and which `members` of a family to call.
    """
    end = ALIGNMENT
    messages = []
    for case in cases:
        operands, end = _place(case.operands, memory, end)
        steps = list(map(step_message, case.steps))
        if version > 1:
            messages.append({"count": case.count, "operands": operands, "steps": steps, "outputs": case.outputs})
        elif len(steps) == 1 and case.steps[0].results == 1:
            messages.append({**steps[0], "count": case.count, "operands": operands})
        else:
            raise ProtocolError("version 1 has only single calls with one result")
    for message, own in zip(messages, sizes, strict=False):
        message["sizes"] = own
    return to_json({"cases": messages, "output": end, **({"members": members} if members else {})}) + b"\n"


def step_message(step: Step) -> dict[str, Any]:
    dtypes = {name: value.name for name, value in step.attributes.items() if isinstance(value, DType)}
    return {
        "op": step.op,
        "operands": step.operands,
        "attributes": {**step.attributes, **dtypes},
        "dtype_attributes": list(dtypes),
        "results": step.results,
    }


def _place(operands: Sequence[Operand], memory: Array, end: int) -> tuple[list[dict[str, Any]], int]:
    """Each buffer holds one call's view after another, `pitch` bytes apart."""
    messages: list[dict[str, Any]] = []
    shared: dict[int, tuple[int, int]] = {}
    for given in operands:
        if given.form == "omitted":
            messages.append({"form": "omitted"})
            continue
        data, size = given.data, given.data.itemsize
        strides, first, length = placement(given.layout, data.shape[1:])
        if given.buffer in shared:
            start, pitch = shared[given.buffer]
        else:
            needed = buffer_bytes(operands, given) if given.buffer else length * size
            start, pitch = end, -(-needed // ALIGNMENT) * ALIGNMENT
            if (end := start + len(data) * pitch) > _MOST_INPUT_BYTES:
                raise ProtocolError(f"the operands are past the limit of {_MOST_INPUT_BYTES // limits.MIB} MiB")
            is_filled = given.layout is CONTIGUOUS and len(data) == 1 and not given.buffer
            memory[end - ALIGNMENT if is_filled else start : end] = FILLER
            if given.buffer:
                shared[given.buffer] = start, pitch
        laid_out(memory.data, data, (pitch // size, *strides), start // size + first)
        messages.append(
            {
                "form": given.form,
                "dtype": given.dtype.name,
                "shape": data.shape[1:],
                "strides": strides,
                "offset": start + first * size,
                "start": start,
                "pitch": pitch,
            }
        )
    return messages, end


def decode_reply(line: bytes, cases: Sequence[Case], memory: Array, copy: bool = True) -> list[Outcome]:
    """Without `copy`, the values are views of the shared memory, good until the next request."""
    try:
        messages = _REPLY.validate_json(line)["cases"]
    except ValidationError as error:
        raise ProtocolError(problem_in(error)) from None
    if len(messages) != len(cases):
        raise ProtocolError(f"{len(messages)} answers to {len(cases)} cases")
    outcomes = [_decode_case(message, case, memory) for message, case in zip(messages, cases, strict=True)]
    for outcome, message, case in zip(outcomes, messages, cases, strict=True):
        if alike := message.get("alike"):
            outcome.alike = [_decode_case(each, case, memory) for each in alike]
    runs = (run for outcome in outcomes for each in (outcome, *outcome.alike) for run in each.every_run)
    results = [(run, run.values) for run in runs if run.values is not None]
    if sum(values.nbytes for _, values in results) > len(memory):
        raise ProtocolError("its results together are larger than the shared memory")
    for run, values in results if copy else ():
        run.values = values.copy()
    return outcomes


def problem_in(error: ValidationError) -> str:
    """What is wrong with a message, and where. It may quote the message, so it is cut short."""
    problem, place = first_problem(error)
    return f"{'.'.join(map(str, place)) or 'reply'}: {problem}"[: limits.MESSAGE_CHARACTERS]


def _decode_case(message: _KernelsMessage, case: Case, memory: Array) -> Outcome:
    outcome, others = _decode_output(message, case, memory), message.get("others", ())
    if len(others) + 1 != len(case.outputs):
        raise ProtocolError(f"{len(others) + 1} answers to the {len(case.outputs)} outputs of a case")
    outcome.members = message.get("members", ())
    if others:
        outcome.others = [_decode_output(each, case, memory) for each in others]
    return outcome


def _decode_output(message: _OutputMessage, case: Case, memory: Array) -> Outcome:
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
        detail = Detail(run.get("exception", "")[:80], run.get("origin", "call"))
        return Run(first, count, ending, None, run["error"][: limits.MESSAGE_CHARACTERS], detail)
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
