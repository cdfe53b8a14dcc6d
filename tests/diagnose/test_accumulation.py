"""What a run says of a kernel that adds many terms."""

from pathlib import Path

import pytest
from command_line import conformance, stored_fails, stored_result

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_project")]
CLAIMS = "claims: {mixed_dtypes: false, layouts: [], min_rank: 2, max_rank: 2, max_length: 6000}"


def run(body, dtype, exits, dialect="array-api"):
    Path("k.py").write_text(f"import numpy as np\ndef matmul(x, y):\n    {body}\n")
    Path("backend.yaml").write_text(f"adapter: k.py\ndialect: {dialect}\n{CLAIMS}\n")
    return conformance(f"run --backend . --op matmul --dtype {dtype} --profile quick -j 1", exits=exits)


def test_the_map_shows_the_columns_that_are_left_over():
    run("n = y.shape[1]; return x @ y * (np.arange(n) < (n - n % 16 or n))", "float32", 1)
    (finding,) = stored_fails().values()
    drawn = finding["evidence"]["error_map"]
    assert (drawn["axes"], drawn["shape"]) == (["m", "n"], [70, 81])
    assert set(drawn["rows"]) == {"." * 80 + "x"}


def test_int8_into_int32_is_exact():
    dialect = "{extends: array-api, ops: {matmul: {returns: {table: {int8: int32}}}}}"
    run("return np.matmul(x, y, dtype='i4')", "int8", 0, dialect)
    run("return np.matmul(x, y, dtype='i2').astype('i4')", "int8", 1, dialect)


def test_the_strictest_precision_is_shown_whatever_is_declared():
    lax = "{extends: array-api, rules: {working-precision: own}}"
    run("return np.matmul(x, y, dtype='f4').astype('f2')", "float16", 0, lax)
    assert stored_result()["cells"][0]["precision"] == "float32"
    stepwise = "z = x @ y; return (x.T[:, :, None] * y[:, None]).cumsum(0)[-1] if len(y) else z"
    assert "accumulates in float16: matmul" in run(stepwise, "float16", 0, lax)


def test_a_result_that_is_cut_is_not_taken_for_a_narrow_accumulator():
    sums = "z = np.matmul(x, y, dtype='f4'); n = z.astype('f2')"
    run(f"{sums}; return np.where((abs(n) > abs(z)) & (abs(z) < 6e4), np.nextafter(n, 0), n)", "float16", 1)
    assert [each["summary"] for each in stored_fails().values()] == [
        "float16: the result is close, but not rounded to nearest, by up to 1 ulp"
    ]
