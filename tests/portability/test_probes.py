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
    summaries = [each["summary"] for each in stored_result()["findings"] if each["rule"] == "out-of-range-scalar"]
    assert ["losing values" in each for each in summaries] == [True] * is_lossy


def test_an_op_that_computes_integers_in_floats_is_probed():
    Path("k.py").write_text("import numpy as np\n\ndef divide(x, y):\n    return np.divide(x, y, dtype='f4')\n")
    Path("backend.yaml").write_text("adapter: k.py\ndialect: torch\n")
    conformance("run --backend . --op divide --dtype int8 --profile quick -j 1", exits=(0, 1))
    assert "out-of-range-scalar" in [each["question"] for each in stored_result()["probes"]]
