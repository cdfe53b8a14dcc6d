"""The decoder of replies takes anything that a worker may send: it gives outcomes, or a ProtocolError."""

import copy
import json
import random

import numpy as np
import pytest
from kernel_support import started

from conformance import limits
from conformance.model.case import Case, Step, single_call
from conformance.model.literal import parse_operand
from conformance.workers.protocol import ProtocolError, decode_reply, encode_request

MEMORY = np.arange(4096).astype(np.uint8)
CALL = single_call("minimum", (parse_operand("i32 [1, 2]"), parse_operand("i32 [3, 4]")), {})
CASES = [CALL.repeated(4), CALL]
RESULT = {"count": 1, "dtype": "int32", "shape": [2], "offset": 1024}
REPLY = {
    "cases": [
        {
            "runs": [
                {**RESULT, "count": 2},
                {"count": 1, "error": "no", "effect": "unwritten"},
                {"count": 1, "invalid": "None"},
            ],
            "again": [{**RESULT, "call": 1, "offset": 512}, {"call": 3, "count": 1, "error": "no"}],
            "effects": [{"call": 3, "effect": "input-changed", "operand": 1}],
        },
        {"runs": [{**RESULT, "offset": 2048}]},
    ]
}
NUMBERS = [-1, 0, 1, 2, 3, 5, 1023, 4088, 4089, 4096, 4097, 2**31, 2**48 - 1, 2**63, 2**64, 10**400, 1.5, 1e308]
WORDS = ["", "bool", "bfloat16", "float64", "object", "V8", "crash", "returned", "1", "x" * 5000, "\ud800", "\0"]
SHAPES = [[], [0], [0, 2**47, 2**47], [2**47] * 60, [1] * 60, [1] * 70, [[1]]]
VALUES = [*NUMBERS, *WORDS, *SHAPES, None, True, {}, float("nan"), RESULT]


def decoded(reply, cases=CASES):
    return decode_reply(reply if isinstance(reply, bytes) else json.dumps(reply).encode(), cases, MEMORY)


def places(node):
    for key in range(len(node)) if isinstance(node, list) else node if isinstance(node, dict) else ():
        yield node, key
        yield from places(node[key])


def with_other_values(chance):
    reply = copy.deepcopy(REPLY)
    for _ in range(chance.randint(1, 3)):
        node, key = chance.choice(list(places(reply)) or [(reply, "cases")])
        if chance.random() < 0.15 and node:
            del node[key]
        else:
            node[key] = copy.deepcopy(chance.choice(VALUES))
    return reply


def with_other_bytes(chance):
    line = bytearray(json.dumps(REPLY).encode())
    start = chance.randrange(len(line))
    pieces = [
        b"",
        chance.randbytes(2),
        b"9" * chance.randint(1, 30),
        b"[" * 5000,
        line[chance.randrange(start + 1) : start],
    ]
    line[start : start + chance.randrange(4)] = chance.choice(pieces)
    return bytes(line)


def calls_in(outcome, is_second):
    runs = [run for run in outcome.runs if run.is_second == is_second]
    return [call for run in runs for call in range(run.first, run.first + run.count)]


@pytest.mark.parametrize("damaged", [with_other_values, with_other_bytes])
def test_a_damaged_reply_is_refused_or_makes_sense(damaged):
    chance, accepted = random.Random(0), 0
    for _ in range(2500):
        try:
            outcomes = decoded(damaged(chance))
        except ProtocolError as error:
            assert 0 < len(str(error)) <= limits.MESSAGE_CHARACTERS
            continue
        accepted += 1
        for case, outcome in zip(CASES, outcomes, strict=True):
            calls, again = calls_in(outcome, False), calls_in(outcome, True)
            assert calls == list(range(case.count))
            assert again == sorted(set(again) & set(calls))
            assert all(call < case.count and (operand or 0) < 2 for call, _, operand in outcome.effects)
            for run in outcome.runs:
                assert run.ending not in ("crash", "hang")
                assert len(run.text.encode()) <= 4 * limits.MESSAGE_CHARACTERS
                assert (run.ending == "returned") == (run.values is not None and len(run.values) == run.count)
    assert 50 < accepted < 2450


def test_a_sound_reply():
    first, second = decoded(REPLY)
    assert [run.ending for run in first.runs] == ["returned", "unwritten", "invalid", "returned", "refused"]
    assert calls_in(first, is_second=True) == [1, 3]
    assert first.effects == [(3, "input-changed", 1)]
    assert first.runs[0].values.tobytes() == MEMORY[1024:1040].tobytes()
    assert second.runs[0].values.shape == (1, 2)


@pytest.mark.parametrize(
    ("runs", "cause"),
    [
        ([{**RESULT, "count": 3}], "do not add up to its 4 calls"),
        ([{"count": 4}], "a run needs"),
        ([{**RESULT, "count": 4, "offset": 4090}], "outside the shared memory"),
        ([{**RESULT, "count": 4, "shape": [2**40, 2**40]}], "outside the shared memory"),
        # Each would be copied, so a short reply could ask for terabytes.
        ([{**RESULT, "shape": [512]}] * 4, "larger than the shared memory"),
    ],
)
def test_a_bad_reply_says_why(runs, cause):
    with pytest.raises(ProtocolError, match=cause):
        decoded({"cases": [{"runs": runs}]}, CASES[:1])


def test_version_1_gets_a_call_as_it_always_did():
    (case,) = json.loads(encode_request([CALL], MEMORY.copy(), version=1))["cases"]
    assert case.keys() == {"op", "count", "attributes", "dtype_attributes", "operands", "results"}
    assert [each["start"] for each in case["operands"]] == [64, 128]


def test_a_python_worker_runs_a_graph_on_views_of_one_buffer(tmp_path):
    (tmp_path / "k.py").write_text(
        "import numpy as np\nadd = lambda x, y: x + y + 100 * np.shares_memory(x, y)\nhalves = lambda x: divmod(x, 2)\n"
    )
    operands = (parse_operand("i64 [1, 2, 3] buffer=1"), parse_operand("i64 [2, 3, 4] offset=1 buffer=1"))
    steps = (Step("add", (0, 1), {}), Step("halves", (2,), {}, results=2), Step("add", (3, 0), {}))
    with started(tmp_path / "k.py", ["add", "halves"]) as worker:
        (outcome,) = worker.run([Case(operands, steps, (5, 4)).repeated(2)])
    values = [each.runs[0].values.tolist() for each in (outcome, *outcome.others)]
    assert values == [[[52, 54, 56]] * 2, [[1, 1, 1]] * 2]
