import compileall

import pytest

import conformance

_ROWS = []


@pytest.fixture(scope="session", autouse=True)
def bytecode():
    """As an installed package has, whatever this environment says about writing it."""
    compileall.compile_dir(conformance.__path__[0], quiet=1)


@pytest.fixture
def report(benchmark):
    """Adds a row to the table that ends the run."""

    def add(what, measured, target):
        benchmark.extra_info[what] = measured
        _ROWS.append(f"{what:62}{measured:10.2f}   {target}")

    return add


def pytest_terminal_summary(terminalreporter):
    if _ROWS:
        terminalreporter.section("ratios")
        for row in _ROWS:
            terminalreporter.write_line(row)
