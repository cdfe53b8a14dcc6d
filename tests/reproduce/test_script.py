import ast
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance, stored_fails

AWKWARD = "\"\"\" ''' {{ 7 * 7 }} ml_dtypes.x\nprint('ran')\rprint('ran')\f\0\x1b[2J\u2028 é\\ import sys"


def test_a_backends_name_path_and_error_stay_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("it's \"a\"\nprint('ran').py")
    path.write_text(f"def negative(x):\n    raise ValueError({AWKWARD!a})\n")
    Path("pyproject.toml").write_text(f"[tool.conformance]\nbackends = ['''{path}''']\n")
    conformance("run --op negative --dtype int8 --profile quick -j 1", exits=1)
    (identity,) = stored_fails()
    script = Path(f"reports/latest/repro/{identity}.py")
    names = {node.id for node in ast.walk(ast.parse(script.read_bytes())) if isinstance(node, ast.Name)}
    assert "print" not in names
    assert "import ml_dtypes" not in script.read_text()
    assert all(line.isprintable() for line in script.read_text().split("\n"))
    done = subprocess.run([sys.executable, script], capture_output=True)
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"ValueError" in done.stderr


def only_script(options):
    conformance(f"run --backend mine.py {options} --dtype int8 --profile quick -j 1", exits=1)
    (identity,) = stored_fails()
    return Path(f"reports/latest/repro/{identity}.py")


def ending_of(script):
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    return done.returncode, done.stderr


@pytest.mark.usefixtures("own_project")
def test_a_backend_that_exits_with_0_fails_its_script():
    Path("mine.py").write_text("import os\n\ndef negative(x):\n    os._exit(0)\n")
    script = only_script("--op negative")
    assert ending_of(script) == (1, "the call ended the process\n")
    Path("mine.py").write_text("from numpy import negative\n")
    assert ending_of(script) == (0, "")


@pytest.mark.usefixtures("own_project")
def test_operands_hide_none_of_the_scripts_names_and_its_needs_are_said():
    operands = "{allowed: {dtypes: int8, forms: tensor}, np: {dtypes: int8, forms: tensor}}"
    Path("first.yaml").write_text(
        f"op: first\nsummary: The first operand.\noperands: {operands}\n"
        "shape: broadcast(allowed, np)\ndtype: promote(allowed, np)\nvalue: allowed\n"
    )
    backend = "import os, yaml, numpy\n\ndef first(a, b):\n    return numpy.broadcast_arrays(a, b)[{}].copy()\n"
    Path("mine.py").write_text(backend.format(1))
    script = only_script("--spec first.yaml --op first")
    assert "needs: yaml." in script.read_text()
    assert "wrong; element 0" in ending_of(script)[1]
    Path("mine.py").write_text(backend.format(0))
    assert ending_of(script) == (0, "")
