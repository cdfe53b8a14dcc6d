"""docs/specs.md, docs/dialects.md and docs/limits.md say what the product does."""

import json
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from spec_support import BUNDLED, checked_spec, outcomes, own_dialect, written

from conformance import limits
from conformance.backend.discover import find_backends
from conformance.errors import ConformanceError
from conformance.model.literal import parse_operand
from conformance.spec.attribute import Attribute
from conformance.spec.dialect import ENGINE_RULES, DialectFile
from conformance.spec.expression import CONSTANTS, FUNCTIONS, REDUCTIONS
from conformance.spec.op import OperandSpec, Spec, Special

DOCS = Path(__file__).parents[2] / "docs"
SPECS, DIALECTS, LIMITS = (
    (DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("specs", "dialects", "limits")
)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


@pytest.mark.slow
@pytest.mark.sampled
def test_a_user_adds_an_op_and_it_catches_the_fault(tmp_path):
    (source,), (command,) = blocks(SPECS, "python"), blocks(SPECS, "sh")
    written(tmp_path, blocks(SPECS, "yaml")[0], "saturating_add.yaml")

    def run(source):
        written(tmp_path, source, "kernels.py")
        words = [sys.executable, "-m", *shlex.split(command), "--profile", "quick", "--jobs", "1"]
        finished = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
        assert finished.returncode in (0, 1), finished.stderr
        cells = json.loads((tmp_path / "reports" / "latest" / "result.json").read_text())["cells"]
        assert len(cells) == 8
        return finished.returncode, {cell["dtype"]: cell["verdict"] for cell in cells if cell["verdict"] != "pass"}

    assert run(source) == (1, {"int64": "fail", "uint64": "fail"})
    assert run(source.replace("dtype=np.float64", "dtype=object")) == (0, {})


def test_the_specs_on_the_page_agree_with_their_examples(tmp_path):
    specs = [checked_spec(written(tmp_path, text)) for text in blocks(SPECS, "yaml")]
    assert [spec.op for spec in specs] == [
        "saturating_add",
        "hard_tanh",
        "halved",
        "peak",
        "conv1d",
        "repeat_each",
        "least_with_index",
        "attend",
    ]


def test_the_operands_on_the_page_are_read():
    table = SPECS[SPECS.index("| Text | Operand |") :].split("\n\n")[0]
    forms = [parse_operand(text).form for text in re.findall("`(.+?)`", table)]
    assert forms == ["tensor"] * 4 + ["scalar"] * 3 + ["omitted"]


def test_every_key_function_and_constant_is_described():
    keys = [*Spec.model_fields, *Special.model_fields, *OperandSpec.model_fields, *Attribute.model_fields, *CONSTANTS]
    assert [key for key in keys if f"`{key}`" not in SPECS] == []
    assert [name for name in {*FUNCTIONS, *REDUCTIONS} if f"`{name}(" not in SPECS] == []
    assert [key for key in DialectFile.model_fields if f"`{key}`" not in DIALECTS] == []
    for rule, options in ENGINE_RULES.items():
        (row,) = re.findall(rf"^\| `{rule}` \| [A-Z].* \| (.*) \|$", DIALECTS, re.MULTILINE)
        assert tuple(re.findall("`(.+?)`", row)) == options


def test_the_dialects_on_the_page_do_what_they_say(tmp_path):
    manifest, of_dtypes = blocks(DIALECTS, "yaml")
    written(tmp_path, "", "kernels.py")
    (backend,) = find_backends(str(written(tmp_path, manifest, "backend.yaml")))
    BUNDLED.check_dialect(backend.dialect)
    assert outcomes("add", backend.dialect, "int8 127", "1") == {"int8 127"}
    assert outcomes("minimum", backend.dialect, "float32 nan", "1") == {"float32 1.0"}
    assert outcomes("minimum", backend.dialect, "int8 5", "300") == {"int8 5", "refused"}
    dialect = own_dialect(tmp_path, of_dtypes)
    assert outcomes("divide", dialect, "int8 1", "int32 2") == {"float32 0.5"}
    assert outcomes("add", dialect, "int8 1", "uint8 2") == {"refused"}
    assert outcomes("argmax", dialect, "int8 [1, 2]") == {"int32 1"}


def test_the_tables_of_the_dialects_are_current():
    current = runpy.run_path(str(DOCS / "dialect_tables.py"))["current_page"]()
    assert current.splitlines() == DIALECTS.splitlines(), "To update them: python docs/dialect_tables.py"


def test_the_stated_limits_are_the_real_ones():
    rows = re.findall(r"\| ([\d,]+) ?(\w*) \| `(\w+)` \|", LIMITS)
    units = {"": 1, "KiB": limits.KIB, "MiB": limits.MIB}
    stated = {name: int(number.replace(",", "")) * units[unit] for number, unit, name in rows}
    assert stated == {
        name: value for name, value in vars(limits).items() if name.isupper() and name not in ("KIB", "MIB")
    }


def test_the_message_on_the_page_of_limits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    written(tmp_path, "adapter: kernels.py\nclaims:\n  dtype: float32\n", "backend.yaml")
    with pytest.raises(ConformanceError) as caught:
        find_backends(".")
    assert f"error: {caught.value}\n" in LIMITS
