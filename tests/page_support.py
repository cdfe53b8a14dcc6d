"""What the tests of the HTML report share."""

from sample_results import differs, fail, result

PHONE = {"viewport": {"width": 380, "height": 700}}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def usual():
    known = fail("b2", "maximum", "tensorflow", known=True, reason="bug 7", summary="It refuses rank 6.", kind="error")
    return result([fail(), known, differs()], probed=True, gaps={("minimum", "c", "int16")})


def large():
    """108 ops of 12 kinds on 18 backends, with 300 fails."""
    ops = [f"kind{number % 12}_op{number}" for number in range(108)]
    backends = ["numpy", "tensorflow-raw-xla", "litert-no-delegate", *(f"backend-{number}" for number in range(15))]
    fails = [fail(f"id{number:03}", ops[number % 50], backends[number % 7]) for number in range(300)]
    built = result(fails, ops, backends)
    built.run.op_kinds = {op: op.split("_")[0] for op in ops}
    return built


def section(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title))


def copied(page, what):
    page.get_by_role("button", name=f"Copy the {what}", exact=True).first.click()
    page.get_by_text("Copied").first.wait_for()
    return page.evaluate("navigator.clipboard.readText()")


def is_on_top(locator):
    """Whether it is in the window, with nothing over the middle of its top or bottom edge, or of either side."""
    return locator.evaluate(
        """element => {
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const [x, y] = [(left + right) / 2, (top + bottom) / 2];
            const points = [[x, top + 3], [x, bottom - 3], [left + 3, y], [right - 3, y]];
            return points.every(point => element.contains(document.elementFromPoint(...point)));
        }"""
    )
