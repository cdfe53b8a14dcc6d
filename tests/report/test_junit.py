from xml.etree import ElementTree

import pytest
from installed_tools import module
from sample_results import awkward_result, differs, fail, result

from conformance.report.junit import render_junit
from conformance.result.model import Untested


def parsed(shown):
    return ElementTree.fromstring(render_junit(shown).encode())


def test_each_fail_is_a_test_of_its_own():
    root = parsed(result([fail(), fail("b2", known=True, reason="bug 7"), differs()], gaps={("maximum", "numpy")}))
    suite = root.find("testsuite[@name='numpy']")
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["5", "1", "0", "2"]
    failure = suite.find("testcase[@name='minimum[a1b2c3d4]']/failure")
    assert (failure.get("type"), failure.get("message")) == ("value", "minimum drops a NaN in x.")
    assert "x = float32 [1.0, nan]" in failure.text
    assert suite.find("testcase[@name='minimum[b2]']/skipped").get("message") == "known: bug 7"
    assert root.get("tests") == str(len(root.findall("*/testcase"))) == "14"


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"findings": [fail(known=True)]},
        {"findings": [fail(known=True), fail("b2", dtypes=[])]},
        {"untested": [Untested(op="minimum", backend="c", dtypes=["int8"])]},
        {"incomplete": True},
        {"errors": ["no"]},
        {"ops": []},
    ],
)
def test_it_is_red_just_when_the_gate_is(changes):
    shown = result(**changes)
    root = parsed(shown)
    assert (root.get("failures") != "0", root.get("errors") != "0") == (shown.exit_code == 1, shown.exit_code == 2)


def test_a_junit_reader_counts_what_the_file_states():
    reader = module("junitparser", "pip install junitparser")
    shown = result([fail(), fail("b2", known=True)], errors=["no"])
    read = reader.JUnitXml.fromstring(render_junit(shown).encode())
    stated = [(suite.tests, suite.failures, suite.errors, suite.skipped) for suite in read]
    read.update_statistics()
    assert [(suite.tests, suite.failures, suite.errors, suite.skipped) for suite in read] == stated
    assert (read.failures, read.errors, read.skipped) == (1, 1, 1)


def test_it_is_valid_whatever_a_backend_printed():
    root = parsed(awkward_result())
    assert r"<img src=x onerror=alert(1)>]]> [bold]x[/] \x1b[2J\x00\ud800\uffff" in root.find(".//failure").text
