"""What a fail rests on, and what the default dialect asks for."""

import subprocess
import sys
from pathlib import Path

import pytest
from command_line import LOSES_NAN, conformance, stored_fails

pytestmark = pytest.mark.usefixtures("own_project")
ONE_ULP_OFF = (
    "import numpy as np\nsqrt = lambda x: np.where((x > 1) & (x < 99), np.nextafter(np.sqrt(x), 0), np.sqrt(x))\n"
)


def run(source, op, dialect, dtype="float32", exits=1):
    Path("k.py").write_text(source)
    claims = "{forms: tensor, mixed_dtypes: false, max_length: 5000}"
    Path("backend.yaml").write_text(f"adapter: k.py\ndialect: {dialect}\nclaims: {claims}\n")
    return conformance(f"run --backend . --op {op} --dtype {dtype} --profile quick -j 1", exits)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "op", "dialect", "basis"),
    [
        (LOSES_NAN, "minimum", "array-api", "promise"),
        (LOSES_NAN, "minimum", "tensorflow", "sibling"),
        (LOSES_NAN, "minimum", "torch", "sibling"),
        (LOSES_NAN, "minimum", "{extends: torch, rules: {nan: propagate}}", "promise"),
        (ONE_ULP_OFF, "sqrt", "array-api", "promise"),
        (ONE_ULP_OFF, "sqrt", "torch", "sibling"),
        ("from numpy import maximum as minimum", "minimum", "torch", "promise"),
    ],
    ids=range(7),
)
def test_a_fail_says_what_it_rests_on(source, op, dialect, basis):
    printed = run(source, op, dialect)
    assert {each["basis"] for each in stored_fails().values()} == {basis}
    assert ("a sibling" in printed) == (basis == "sibling")


def test_a_dialect_can_allow_a_neighbour_of_the_correctly_rounded_result():
    assert "PASS" in run(ONE_ULP_OFF, "sqrt", "{rules: {rounding: faithful}}", exits=0)


def test_an_index_may_be_int32():
    source = "import numpy as np\nargmax = lambda x, axis, keepdims: np.arg{}(x, axis, keepdims=keepdims).astype('i4')"
    run(source.format("min"), "argmax", "array-api", "int8")
    script = Path("script.py")
    script.write_text(next(iter(stored_fails().values()))["reproducer"]["source"])
    assert {each["symptom"] for each in stored_fails().values()} == {"value"}
    run(source.format("max"), "argmax", "array-api", "int8", exits=0)
    assert subprocess.run([sys.executable, script]).returncode == 0
    assert "the result is int32, not int64" in run(source.format("max"), "argmax", "numpy", "int8")
