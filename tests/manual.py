"""Follow a page of docs/ from top to bottom.

A block whose first line is a comment that names a file is saved as that file. Each line of an `sh` block is run, and
must exit with 0 or as its comment says. Each line of a `text` block must be in what the last command printed.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from command_line import conformance


def run_line(line):
    status = int(match[1]) if (match := re.search(r"# exit (\d)", line)) else 0
    if line.startswith("conformance "):
        return conformance(line.removeprefix("conformance "), status)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "CI": "true"}  # in CI, Hypothesis is seeded and has no deadline
    done = subprocess.run(line, shell=True, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def pattern_of(line):
    """`...` stands for any text, and an id for any id."""
    return re.sub(r"\b[0-9a-f]{10}\b", "[0-9a-f]{10}", ".*".join(map(re.escape, line.split("..."))))


def follow(page):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", page, re.M | re.S)
    assert "sh" in dict(blocks)
    printed = ""
    for language, text in blocks:
        if language == "sh":
            *_, printed = map(run_line, text.splitlines())
        elif language == "text":
            for line in text.splitlines():
                assert re.search(f"^{pattern_of(line)}$", printed, re.M), f"{line}\nis not in\n{printed}"
        else:
            path = Path(text.splitlines()[0].removeprefix("# "))
            path.parent.mkdir(exist_ok=True)
            path.write_text(text)
