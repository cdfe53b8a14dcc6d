import ast
import subprocess
import sys
from pathlib import Path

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
