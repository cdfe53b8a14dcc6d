"""The HTML report of 108 ops on 18 backends, by the CPU time of its thread, which a busy machine changes least."""

from installed_tools import program
from page_support import large
from playwright.sync_api import sync_playwright
from sample_results import promotion

from conformance.report.html import render_html

TYPE = """text => {
    const box = document.querySelector("[name=q]");
    box.value = text;
    box.dispatchEvent(new Event("input"));
    return document.body.offsetHeight;
}"""


def test_a_large_page(benchmark, report, tmp_path):
    shown, path = large(), tmp_path / "index.html"
    shown.probes = [promotion(op, info.label) for op in shown.run.ops[:40] for info in shown.backends]
    path.write_text(benchmark.pedantic(render_html, [shown], rounds=1), "utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")

        def cost(action, *arguments):
            def spent():
                return {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}

            before = spent()["ThreadTime"]
            action(*arguments)
            return spent()["ThreadTime"] - before

        report("a large page: seconds to open", cost(page.goto, path.as_uri()), "1 or less")
        for view, texts in {"overview": ["k", "kind1", "op10", ""], "findings": ["n", "nan", "id12", ""]}.items():
            page.goto(f"{path.as_uri()}#view={view}")
            page.wait_for_timeout(500)
            slowest = max(cost(page.evaluate, TYPE, text) for text in texts)
            report(f"a large page: seconds to filter the {view}", slowest, "0.1 or less")
