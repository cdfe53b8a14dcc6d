"""The pytest plugin. Every session loads this file, so it declares the options and imports nothing else."""

from pathlib import Path

import pytest

from conformance.errors import ConformanceError

# Each option, the setting that it gives, its metavar and its help.
_REPEATED = (
    ("backend", "backends", "BACKEND", "A bundled name, a path, array-api:MODULE or all."),
    ("compare-with", "compare_with", "BACKEND", "Shown beside the others in the reports, and never a test."),
    ("op", "ops", "NAME", "An op, a kind of op, or a pattern such as 'reduce_*'. The default is every op."),
    ("dtype", "dtypes", "NAME", "A dtype, or a group such as floating."),
    ("spec", "specs", "PATH", "A spec of your own, or a folder of them."),
    ("like", "like", "FILE", "A Python file whose public functions are the references for a backend's."),
    ("size", "sizes", "NAME=N", "A symbolic size of the model."),
)
_SINGLE = (
    ("model", "model", "FILE", "Test the calls and the runs of nodes of this ONNX model."),
    ("profile", "profile", "NAME", "quick, default, deep or exhaustive."),
    ("graphs", "graphs", "N", "Test N graphs of the ops, in place of single calls."),
    ("seed", "seed", "N", "The seed of the random cases. The default is 0."),
    ("baseline", "baseline", "FILE", "Known findings. The default is reports/known-findings.yaml."),
    ("out", "out", "DIR", "Write the reports of `conformance run` to this folder."),
    ("jobs", "jobs", "N", "How many tests run at once, without pytest-xdist. The default is one per core."),
)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("conformance", "conformance testing of tensor ops; [tool.conformance] gives the defaults")
    group.addoption("--conformance", action="store_true", help="Add one test for each backend and op.")
    for name, _, metavar, text in _REPEATED:
        group.addoption(f"--conformance-{name}", action="append", metavar=metavar, help=f"{text} May be repeated.")
    for name, _, metavar, text in _SINGLE:
        group.addoption(f"--conformance-{name}", metavar=metavar, help=text)


def pytest_configure(config: pytest.Config) -> None:
    if config.option.help:
        return
    if not config.option.conformance:
        # In addopts, such an option is a default. Typed, it shows that the tests were meant to run.
        for word in config.invocation_params.args:
            if str(word).startswith("--conformance-"):
                raise pytest.UsageError(f"{str(word).partition('=')[0]} does nothing without --conformance")
        return

    from conformance.plugin.hooks import Hooks
    from conformance.report.folder import check_writable, retire_reports
    from conformance.report.words import printable
    from conformance.runner.plan import Plan
    from conformance.runner.settings import load_settings, report_folder

    flags = {setting: config.getoption(f"--conformance-{name}") for name, setting, _, _ in (*_REPEATED, *_SINGLE)}
    try:
        out = report_folder(flags["out"] and Path(flags["out"]))
        if out and not (config.option.collectonly or hasattr(config, "workerinput")):
            retire_reports(out)
        hooks = Hooks(config, Plan(load_settings(**flags)))
        if hooks.out and not config.option.collectonly:
            check_writable(hooks.out)
    except ConformanceError as error:
        text = "\n".join(map(printable, str(error).splitlines()))
        raise pytest.UsageError(f"--conformance-{text[2:]}" if text.startswith("--") else text) from None
    config.addinivalue_line("markers", "conformance: a test that --conformance adds")
    config.pluginmanager.register(hooks, "conformance-session")
