"""What the judge makes of a given outcome. No backend runs."""

import numpy as np
import pytest
from experiment_support import call
from spec_support import BUNDLED

from conformance.diagnose.wrong_answers import WrongElements
from conformance.judge.bulk import judge_all
from conformance.judge.compare import judge
from conformance.judge.error import gross_errors
from conformance.model.literal import parse_operand
from conformance.reference.expectation import Reference
from conformance.spec.dialect import load_dialect
from conformance.workers.outcome import Outcome, Run


def reference_of(op):
    return Reference(BUNDLED.spec(op), load_dialect("array-api"))


def returned(text):
    return Outcome([Run(0, 1, "returned", parse_operand(text).data)])


def judged(case, answer):
    outcome = returned(answer) if " " in answer else Outcome([Run(0, 1, answer)])
    return judge(reference_of(case.op), case, outcome)


DEFINED = call("add", "int8 [1, 2]", "int8 [3, 4]")
OPEN = call("add", "int8 [127, 2]", "int8 [3, 4]")
INVALID = call("add", "int8 [1, 2]", "int8 [3, 4, 5]")


@pytest.mark.parametrize(
    ("case", "answer", "symptoms", "calls"),
    [
        (DEFINED, "int8 [4, 6]", [], 1),
        (DEFINED, "int8 [4, 7]", ["value"], 1),
        (DEFINED, "int16 [4, 6]", ["dtype"], 1),
        (DEFINED, "int8 [[4, 6]]", ["shape"], 1),
        (DEFINED, "refused", ["refused"], 1),
        (DEFINED, "invalid", ["invalid"], 1),
        (OPEN, "float32 [0]", [], 0),
        (OPEN, "refused", [], 0),
        (OPEN, "out-of-bounds", ["out-of-bounds"], 0),
        (INVALID, "refused", [], 1),
        (INVALID, "int8 [4, 6]", ["accepted"], 1),
    ],
)
def test_each_duty_against_each_ending(case, answer, symptoms, calls):
    judgement = judged(case, answer)
    assert ([each.symptom for each in judgement.failures], judgement.calls) == (symptoms, calls)


@pytest.mark.parametrize(
    ("op", "x", "answer", "wrong"),
    [
        ("negative", "[nan, 1]", "[nan:0xffc00001, -1]", []),
        ("sqrt", "[-0.0, 4, 4]", "[0.0, 2, 2.0000002]", [0, 2]),
        ("exp", "[1, 1, 1, 1]", "[2.718282, 2.7183, nan, inf]", [1, 2, 3]),
        ("exp", "[nan, nan, 0, 89]", "[-nan, 1, 1.0000001, 3.4028235e38]", [1, 2, 3]),
    ],
)
def test_which_elements_are_wrong(op, x, answer, wrong):
    failures = judged(call(op, f"float32 {x}"), f"float32 {answer}").failures
    assert [at for each in failures for at in np.flatnonzero(each.wrong)] == wrong


def test_a_failure_names_its_calls_across_runs():
    values = np.int8([[4, 6], [4, 0], [4, 6]])
    outcome = Outcome([Run(0, 1, "refused"), Run(1, 3, "returned", values)], [(3, "input-changed", 1)])
    failures = judge(reference_of("add"), DEFINED.repeated(4), outcome).failures
    assert [(each.symptom, each.calls.tolist()) for each in failures] == [
        ("refused", [0]),
        ("value", [2]),
        ("input-changed", [3]),
    ]
    assert (failures[1].place, failures[2].text) == ((2, 1), "y")


def test_an_error_is_measured_against_its_bound():
    (failure,) = judged(call("exp", "float32 [0.5, 0.5]"), "float32 [1.6487261, 1.7]").failures
    assert gross_errors(failure).tolist() == [[False, True]]
    # 40 ulp, where 8 are allowed and 2 more come from the input.
    assert WrongElements(reference_of("exp"), failure).share_of_bound(0) == pytest.approx(4, rel=0.15)


def test_an_undecided_element_is_not_counted():
    judgement = judged(call("matmul", "float32 [1e8, 1.1, -1e8]", "float32 [1, 1, 1]"), "float32 0")
    assert (judgement.failures, judgement.calls, judgement.elements, judgement.undecided) == ([], 0, 0, 1)


@pytest.mark.parametrize("op", ["exp", "sqrt"])
def test_cases_are_judged_together_as_they_are_alone(op):
    rng, reference, made = np.random.default_rng(0), reference_of(op), []
    for length in rng.integers(1, 9, 40):
        x = rng.uniform(0, 9, length).astype(np.float32)
        result = getattr(np, op)(x) + (rng.random(length) < 0.1)
        made.append((call(op, f"float32 {x.tolist()}"), Outcome([Run(0, 1, "returned", result[None])])))
    together, alone = (
        [(each.calls, each.elements, [failure.place for failure in each.failures]) for each in judgements]
        for judgements in (judge_all(reference, made), [judge(reference, *each) for each in made])
    )
    assert together == alone
    assert 5 < sum(bool(places) for *_, places in alone) < 35
