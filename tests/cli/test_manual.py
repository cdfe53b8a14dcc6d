"""The examples and links in the README and in docs/."""

import re
from pathlib import Path

import pytest
from manual import follow

pytestmark = pytest.mark.usefixtures("own_project")
DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    "page",
    [
        "getting-started",
        "try",
        "bounds",
        "pytest",
        "python-api",
        "backends",
        "selftest",
        "frameworks",
        "array-libraries",
        "accuracy",
        "sums",
        "moving",
        "references",
        "graphs",
        "models",
    ],
)
def test_the_examples_do_what_the_page_says(page):
    follow((DOCS / f"{page}.md").read_text("utf-8"))


@pytest.mark.slow
def test_the_readme():
    """Its two make targets are run by tests/test_packaging.py and by CI, and its Python by tests/benchmarks."""
    Path("examples").symlink_to(DOCS.parent / "examples")
    readme = (DOCS.parent / "README.md").read_text("utf-8")
    follow(re.sub(r"```(sh\nmake |python\n).*?```", "", readme, flags=re.S).replace(".venv/bin/", ""))


def test_the_readme_leads_to_every_page():
    readme = (DOCS.parent / "README.md").read_text("utf-8")
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_glossary_has_each_word_that_the_report_explains():
    terms = (DOCS.parent / "conformance/report/page/terms.js").read_text("utf-8").partition("};")[0]
    entries = re.findall(r"^\| (.*?) \|", (DOCS / "glossary.md").read_text("utf-8").lower(), re.M)
    words = re.findall(r'^  "?([\w ]+)"?:', terms, re.M)
    assert words and set(words) <= {word for entry in entries for word in re.split("[,;] ", entry)}


@pytest.mark.parametrize("page", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.S)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / (name or page.name)
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
