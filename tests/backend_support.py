"""Write small Python backends, and put them through the real command."""

import json
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

from command_line import SHORT

COMMAND = [Path(sys.executable).with_name("conformance"), "run", "--out", "out"]
NARROW = ["--op", "minimum", "--dtype", "float32", "--profile", "quick", "--jobs", "1"]
IMPORTS = "import os, signal, subprocess, sys, time\nimport numpy as np\n"


def write_backend(folder, name, on_call="pass", on_import="", manifest=None):
    """A sound `minimum` that first does something else. Returns what to pass to --backend."""
    call = textwrap.indent(f"{textwrap.dedent(on_call)}\nreturn np.minimum(x, y)", "    ")
    source = f"{IMPORTS}{textwrap.dedent(on_import)}\ndef minimum(x, y):\n{call}\n"
    (folder / f"{name}.py").write_text(source + SHORT * ("describe_backend" not in source))
    if manifest is None:
        return str(folder / f"{name}.py")
    (folder / f"{name}.yaml").write_text(f"name: {name}\nadapter: {name}.py\n{manifest}\n")
    return str(folder / f"{name}.yaml")


def backend_options(backends):
    return [word for backend in backends for word in ("--backend", backend)]


@dataclass
class Report:
    status: int
    printed: str
    result: dict

    @classmethod
    def of(cls, folder, status, printed):
        assert "Traceback" not in printed, printed
        assert (folder / "out" / "result.json").exists(), printed
        return cls(status, printed, json.loads((folder / "out" / "result.json").read_text()))

    def fails(self, backend=None):
        failing = [each for each in self.result["findings"] if each["verdict"] == "fail"]
        return [each for each in failing if backend is None or backend in each["backends"]]

    def verdicts(self, backend):
        return {cell["verdict"] for cell in self.result["cells"] if cell["backend"] == backend}

    def error(self, backend):
        (text,) = [each for each in self.result["errors"] if each.startswith(f"backend '{backend}'")]
        return text


def run(folder, backends, options=NARROW, **how):
    command = [*COMMAND, *backend_options(backends), *options]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900, **how)
    return Report.of(folder, done.returncode, done.stdout + done.stderr)
