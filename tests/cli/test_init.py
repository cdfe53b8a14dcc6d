import re
import shlex
import subprocess
from pathlib import Path

import pytest
from command_line import conformance, sentence, stored_fails, stored_result
from installed_tools import program
from kernel_support import ZIG_CC

pytestmark = pytest.mark.usefixtures("own_project")
BRIEFLY = "--dtype float32 --profile quick -j 1"


def start(kind):
    """Writes the starter, follows what `init` prints, and gives the command that tests it."""
    *builds, run = [shlex.split(line) for line in conformance(f"init {kind} 'my {kind}'").splitlines()[1:]]
    for make, *arguments in builds:
        subprocess.run([program(make), *arguments, f"CC={shlex.join(ZIG_CC)}"], check=True, capture_output=True)
    command = f"{shlex.join(run[1:])} {BRIEFLY}"
    conformance(command)
    assert any(cell["verdict"] == "pass" for cell in stored_result()["cells"])
    return command


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("kind", ["c", "wasm"])
def test_a_compiled_starter_passes(kind):
    start(kind)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(("kind", "line"), [("python", r"np\.minimum\(x, y\)"), ("spec", r"np\.where\(.* <= .*, x\)")])
def test_a_python_starter_passes_and_then_fails_as_its_comment_says(kind, line):
    command = start(kind)
    path = Path(f"my {kind}/kernels.py")
    fault = re.search(r"try (.*), which loses NaN", path.read_text())[1]
    path.write_text(re.sub(line, fault, path.read_text()))
    conformance(command, exits=1)
    assert any("NaN" in sentence(fail) for fail in stored_fails().values())


def test_nothing_is_overwritten():
    Path("kernels.py").write_text("mine")
    assert "already has kernels.py" in conformance("init python .", exits=2)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("kernels.py", "mine")]
