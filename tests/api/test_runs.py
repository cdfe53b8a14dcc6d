import os
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from command_line import LOSES_NAN, stored_result
from command_line import conformance as command

import conformance

pytestmark = pytest.mark.usefixtures("own_project")
BRIEFLY = {"dtypes": np.float32, "profile": "quick"}
HARD_SHRINK = Path(conformance.__file__).parent / "starters" / "spec" / "hard_shrink.yaml"


def skips_nan(x, y):
    return np.where(np.isnan(x) | (y < x), y, x)


@pytest.mark.slow
def test_run_gives_what_the_command_line_writes_and_leaves_no_trace(capfd):
    Path("kernels.py").write_text(LOSES_NAN)
    result = conformance.run(Path("kernels.py"), ops=["min", "max"], jobs=1, **BRIEFLY)
    assert (result.exit_code, [each.op for each in result.new_failures]) == (1, ["minimum"])
    assert (os.listdir(), capfd.readouterr()) == (["kernels.py"], ("", ""))
    command(result.run.command.removeprefix("conformance "), exits=1)
    assert [cell.model_dump() for cell in result.cells] == stored_result()["cells"]
    command("accept --reason known")
    assert conformance.run("kernels.py", ops="minimum", out="out", **BRIEFLY).exit_code == 0
    assert stored_result("out")["findings"][0]["known"]


def test_check_holds_a_function_to_its_dialect_and_claims():
    tensors = {"forms": "tensor", "mixed_dtypes": False}
    with pytest.raises(AssertionError, match=r"(?s)skips_nan does not conform to minimum.*float32 \[nan\]") as failed:
        conformance.check(skips_nan, "minimum", claims=tensors, **BRIEFLY)
    assert {each.rule for each in failed.value.result.new_failures} == {"nan"}
    skipping = {"rules": {"nan": "skip"}}
    assert conformance.check(skips_nan, "minimum", claims=tensors, dialect=skipping, **BRIEFLY).totals.calls > 100


def test_check_takes_a_closure_and_a_spec_of_ones_own():
    zero = 0

    def hard_shrink(x, threshold):
        return np.where(np.abs(x) <= threshold, zero, x).astype(np.result_type(x, threshold))

    assert {cell.op for cell in conformance.check(hard_shrink, HARD_SHRINK, **BRIEFLY).cells} == {"hard_shrink"}


def test_a_crash_is_a_finding():
    with pytest.raises(conformance.CheckFailed) as failed:
        conformance.check(lambda x: np.abs(x) if x.size else os.abort(), "abs", **BRIEFLY)
    assert [each.kind for each in failed.value.result.new_failures] == ["crash"]


def test_an_imported_functions_reproducer_follows_a_fix(monkeypatch):
    Path("library_under_test.py").write_text(LOSES_NAN)
    monkeypatch.syspath_prepend(Path.cwd())
    from library_under_test import minimum

    with pytest.raises(conformance.CheckFailed) as failed:
        conformance.check(minimum, "minimum", **BRIEFLY)
    script = [sys.executable, "-c", failed.value.result.new_failures[0].reproducer.source]
    assert "not nan" in subprocess.run(script, capture_output=True, text=True).stderr
    Path("library_under_test.py").write_text("from numpy import minimum\n")
    subprocess.run(script, check=True)


@pytest.mark.parametrize(
    ("function", "op", "keys", "message"),
    [
        ("minimum", np.minimum, {}, "'minimum' is not a function"),
        (np.minimum, np.minimum, {}, "a function to compare with, as like="),
        (np.minimum, "minimun", {}, "Did you mean 'minimum'"),
        (np.minimum, "minimum", {"profile": "quik"}, "^profile: .*Did you mean 'quick'"),
        (np.minimum, "minimum", {"claims": {"form": "tensor"}}, "^claims.form: unknown key"),
        (np.minimum, "minimum", {"dialect": {"rules": {"nan": "skp"}}}, "^dialect.rules.nan: .*Did you mean 'skip'"),
        (np.minimum, "minimum", {"dtypes": "int8", "claims": {"dtypes": "int16"}}, "nothing was tested"),
        (lambda x, lock=threading.Lock(): x, "abs", {}, "cannot be pickled"),  # noqa: B008
    ],
)
def test_what_cannot_be_checked_is_an_error(function, op, keys, message):
    with pytest.raises(conformance.ConformanceError, match=message):
        conformance.check(function, op, **keys)
