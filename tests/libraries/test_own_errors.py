"""An error of the engine's in one unit."""

import json
from pathlib import Path

import pytest
from command_line import SHORT

import conformance
from conformance.runner import op_unit


@pytest.mark.usefixtures("own_project")
@pytest.mark.parametrize("jobs", [1, 2])
def test_the_other_units_keep_their_results(monkeypatch, jobs):
    def probes(domain, every_pair):
        return [][domain.spec.op == "abs"] if domain.spec.op == "abs" else []

    monkeypatch.setattr(op_unit, "probes", probes)
    Path("mine.py").write_text("from numpy import abs, negative" + SHORT)
    settings = {"ops": ["abs", "negative"], "dtypes": ["int8"], "profile": "quick", "jobs": jobs, "out": "out"}
    result = conformance.run(backends=["mine.py"], **settings)
    (error,) = result.errors
    assert result.exit_code == 2 and "an error in conformance itself" in error and "IndexError" in error
    cells = json.loads(Path("out/result.json").read_text())["cells"]
    assert ("negative", "pass") in [(each["op"], each["verdict"]) for each in cells]
