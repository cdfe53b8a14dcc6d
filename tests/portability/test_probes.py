"""What the portability probes say of a single backend."""

from pathlib import Path

import pytest
from command_line import conformance, stored_result

pytestmark = pytest.mark.usefixtures("own_project")
SPEC = """\
op: saturating_add
operands:
  x: {dtypes: integer}
  y: {dtypes: integer, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: saturate(x + y)
examples:
  - {x: "int8 100", y: "int8 100", result: "int8 127"}
"""
KERNEL = """\
import numpy as np

def saturating_add(x, y):
    dtype = np.result_type(x, y)
    y = {scalar} if isinstance(y, int) else y
    total = np.asarray(x.astype(object) + np.asarray(y).astype(object))
    return np.array(np.clip(total, np.iinfo(dtype).min, np.iinfo(dtype).max), dtype)
"""


@pytest.mark.parametrize(("scalar", "is_lossy"), [("y", False), ("np.array(y).astype(dtype)", True)])
def test_saturating_by_definition_loses_no_value_but_wrapping_a_scalar_does(scalar, is_lossy):
    Path("spec.yaml").write_text(SPEC)
    Path("k.py").write_text(KERNEL.format(scalar=scalar))
    conformance("run --spec spec.yaml --backend k.py --op saturating_add --dtype int8 --profile quick -j 1")
    (table,) = [each for each in stored_result()["probes"] if each["question"] == "out-of-range-scalar"]
    assert any(each.get("lossy") for each in table["answers"].values()) == is_lossy


def test_an_op_that_computes_integers_in_floats_is_probed():
    Path("k.py").write_text("import numpy as np\n\ndef divide(x, y):\n    return np.divide(x, y, dtype='f4')\n")
    Path("backend.yaml").write_text("adapter: k.py\ndialect: torch\n")
    conformance("run --backend . --op divide --dtype int8 --profile quick -j 1", exits=(0, 1))
    assert "out-of-range-scalar" in [each["question"] for each in stored_result()["probes"]]


def differs(source, op, dtype, exits=0):
    Path("k.py").write_text(f"import numpy as np\n{source}\n")
    conformance(f"run --backend k.py --op {op} --dtype {dtype} --profile quick -j 1", exits)
    return {each["rule"]: each["summary"] for each in stored_result()["findings"] if each["verdict"] == "differs"}


def test_one_backend_that_follows_a_named_option_differs_from_nothing():
    assert differs("add = np.add", "add", "int32") == {}
    (table,) = [each for each in stored_result()["probes"] if each["question"] == "overflow"]
    assert {option for each in table["answers"].values() for option in each["follows"]} == {"wrap"}


@pytest.mark.parametrize("dtype", ["int8", "int32"])
def test_an_answer_that_follows_no_option_differs_by_itself(dtype):
    source = "add = lambda x, y: np.where(np.add(x, y, dtype='f8') == x + y, x + y, 42).astype(np.result_type(x, y))"
    assert "gives 42 (as no named option does)" in differs(source, "add", dtype)["overflow"]


def test_another_answer_at_another_length_differs_by_itself():
    source = """
def floor_divide(x, y):
    x, y = (np.asarray(each, np.result_type(x, y)) for each in (x, y))
    return np.floor(x / y) if x.size > 1 and x.dtype.kind == "f" else x // y
"""
    assert any("alone, and" in each for each in differs(source, "floor_divide", "float16").values())


@pytest.mark.slow
def test_a_call_that_fails_is_no_allowed_difference():
    Path("a.py").write_text("from numpy import minimum\n")
    Path("b.py").write_text("from numpy import fmin as minimum\n")
    conformance("run --backend a.py --backend b.py --op minimum --dtype float32 --profile quick -j 1", exits=1)
    assert [each["verdict"] for each in stored_result()["findings"] if each["rule"] == "nan"] == ["fail"]
