import pytest
from installed_tools import program

from conformance.report.html import render_html


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Of a usual length, since a page's commands name its folder and wrap."""
    return tmp_path_factory.mktemp("out")


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a result's report, or a run's folder. Afterwards the page must have raised no error, and loaded nothing."""
    problems, pages = [], []

    def open_report(shown, place="", **options):
        path = tmp_path / "index.html"
        if hasattr(shown, "findings"):
            path.write_text(render_html(shown), "utf-8")
        else:
            path = shown.absolute() / "index.html"
        page = browser.new_page(**options)
        pages.append(page)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or problems.append(request.url))
        page.goto(f"{path.as_uri()}#{place}")
        return page

    yield open_report
    for page in pages:
        page.close()
    assert not problems
