"""Pages of docs/, followed from top to bottom.

A block whose first line is a comment that names a file is saved as that file. Each line of an `sh` block is run, and
must exit with 0 or as its comment says. Each line of a `text` block must be in what the last command printed.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance

pytestmark = pytest.mark.usefixtures("own_project")
DOCS = Path(__file__).parents[2] / "docs"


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


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", ["getting-started", "try", "pytest", "python-api", "backends", "selftest", "frameworks", "array-libraries"]
)
def test_the_examples_do_what_the_page_says(page):
    follow((DOCS / f"{page}.md").read_text("utf-8"))


@pytest.mark.slow
def test_the_readme():
    """Its two make targets are run by tests/test_packaging.py and by CI."""
    Path("examples").symlink_to(DOCS.parent / "examples")
    readme = (DOCS.parent / "README.md").read_text("utf-8")
    follow(re.sub(r"```sh\nmake .*?```", "", readme, flags=re.S).replace(".venv/bin/", ""))


@pytest.mark.parametrize("page", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.S)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / (name or page.name)
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
