"""Graphs on a small optimiser with a planted rewrite, and on the bundled compilers."""

import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from command_line import conformance, stored_fails, stored_result
from installed_tools import installed

from conformance.backend.discover import find_backends
from conformance.graphs.allowed import GraphReference
from conformance.graphs.values import applied, given
from conformance.model.case import Operand
from conformance.model.dtypes import named
from conformance.names import DTYPES
from conformance.runner.running import RunningBackend
from conformance.spec.catalog import Catalog

pytestmark = pytest.mark.usefixtures("own_project")
PAGE = (Path(__file__).parents[2] / "docs" / "graphs.md").read_text("utf-8")
OPTIMISER = re.search(r"```python\n(.*?)```", PAGE, re.S)[1]
RUN = "run -b optimiser.py --graphs 40 --dtype float32"
REWRITE = "return operand.copy()"


def reproduces(identity):
    return subprocess.run([sys.executable, f"reports/latest/repro/{identity}.py"], capture_output=True).returncode


def test_a_rewrite_is_found_shrunk_reproduced_accepted_and_fixed():
    Path("optimiser.py").write_text(OPTIMISER)
    conformance(RUN, 1)
    ((identity, fail),) = stored_fails().items()
    assert (fail["op"], fail["ops"], fail["conditions"]) == ("graph", ["log", "exp"], "only with optimisation on")
    assert reproduces(identity) == 1 and "still fails" in conformance(f"replay {identity}", 1)
    conformance("accept --reason 'It is meant.'")
    assert "1 known" in conformance(f"{RUN} --seed 1 --out again")
    conformance("run -b optimiser.py --op exp --dtype float32 --profile quick --out again")
    Path("optimiser.py").write_text(OPTIMISER.replace(REWRITE, "return operand - 1"))
    assert "its case gave" in conformance(f"{RUN} --out again", 1)
    Path("optimiser.py").write_text(OPTIMISER.replace(REWRITE, "pass"))
    assert reproduces(identity) == 0 and "1 fixed" in conformance(f"{RUN} --out again")


@pytest.mark.parametrize(("instead", "kind"), [("raise TypeError", "error"), ("__import__('os').abort()", "crash")])
def test_a_graph_that_does_not_compile_fails(instead, kind):
    Path("optimiser.py").write_text(OPTIMISER.replace(REWRITE, instead))
    conformance(RUN, 1)
    assert [(each["kind"], each["ops"]) for each in stored_fails().values()] == [(kind, ["log", "exp"])]


def test_a_fault_is_tried_in_the_other_dtypes():
    only = 'return operand.copy() if operand.dtype != "float64" else op(x)'
    Path("optimiser.py").write_text(OPTIMISER.replace(REWRITE, only))
    conformance("run -b optimiser.py --graphs 8 --op exp,log --dtype float16,float32,float64", 1)
    assert [each["dtypes"] for each in stored_fails().values()] == [["float16", "float32"]]


def test_an_overflow_leaves_the_other_integers_decided():
    Path("eager.py").write_text("from numpy import add, negative\n")
    conformance("run -b eager.py --graphs 20 --dtype int32")
    totals = stored_result()["totals"]
    assert totals["elements"] > 10 * totals["undecided"] > 0


def test_an_op_that_is_open_for_integers_takes_part_for_floats():
    Path("eager.py").write_text("from numpy import add, multiply as divide\n")
    conformance("run -b eager.py --graphs 6 --dtype float32", 1)
    assert {each["op"] for each in stored_fails().values()} == {"divide"}


def test_extra_precision_passes():
    """Every step is done in float64, and only the outputs are rounded."""
    wide = """
def compile_graph(graph, forms, optimise):
    def run(*operands):
        results = graph(*(np.float64(each) if form == "tensor" else each for each, form in zip(operands, forms)))
        return tuple(map(np.float32, results)) if isinstance(results, tuple) else np.float32(results)

    return run
"""
    ops = "add, subtract, multiply, divide, exp, tanh, sqrt, matmul"
    Path("wide.py").write_text(f"import numpy as np\nfrom numpy import {ops}\n{wide}")
    conformance("run -b wide.py --graphs 60 --dtype float32")
    totals = stored_result()["totals"]
    assert totals["calls"] > 300 and totals["elements"] > 3 * totals["undecided"]


def test_the_fault_of_a_step_is_its_ops_and_an_own_op_takes_part():
    Path("twice.yaml").write_text("op: twice\noperands: {x: {dtypes: floating}}\nshape: x\ndtype: x\nvalue: x + x\n")
    Path("eager.py").write_text("from numpy import exp, multiply\n\n\ndef twice(x):\n    return abs(x + x)\n")
    command = "run -b eager.py --spec twice.yaml --graphs 12 --dtype float32"
    conformance(command, 1)
    assert {each["op"] for each in stored_fails().values()} == {"twice"}
    conformance("accept --reason Known.")
    conformance(command)


@pytest.mark.slow
def test_shards_and_pytest_make_the_same_graphs():
    Path("eager.py").write_text("from numpy import add, negative\n")
    command = "run -b eager.py --graphs 110 --dtype int32"
    for arguments in (f"{command} --shard 1/2 --out a", f"{command} --shard 2/2 --out b", "merge a b --out merged"):
        conformance(arguments)
    options = [f"--conformance-{each}" for each in ("backend=eager.py", "graphs=110", "dtype=int32", "out=whole")]
    done = subprocess.run([sys.executable, "-m", "pytest", "--conformance", *options], capture_output=True, text=True)
    assert "1 passed" in done.stdout, done.stdout
    assert stored_result("merged")["cells"] == stored_result("whole")["cells"]
    assert stored_result("whole")["cells"][0]["signatures"] > 100


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(("backend", "count"), [("onnxruntime", 30), ("tensorflow-xla", 10), ("jax-jit", 10)])
def test_a_bundled_compiler_takes_graphs(backend, count):
    installed(backend)
    conformance(f"run -b {backend} --graphs {count} --op add,multiply,matmul,tanh,transpose,reduce_max --dtype float32")
    assert stored_result()["totals"]["calls"] > 4 * count


def test_a_rewrite_that_only_avoids_an_overflow_differs():
    swapped = (
        OPTIMISER.replace("op is exp", "op is ?").replace("op is log", "op is exp").replace("op is ?", "op is log")
    )
    Path("optimiser.py").write_text(swapped)
    assert "avoids-overflow" in conformance(f"{RUN} --op exp,log")
    (differs,) = stored_result()["findings"]
    assert (differs["verdict"], differs["ops"]) == ("differs", ["exp", "log"])


def test_an_open_factor_times_zero_may_be_zero():
    """What a negative float becomes as an unsigned integer is open, and a product of that is not bound to be NaN."""
    with closing(RunningBackend(find_backends("numpy")[0], Catalog())) as running:
        domains = {op: running.domain(op, DTYPES) for op in ("cast", "reduce_prod")}
    values = [given(Operand("tensor", np.array([[-1.5, 0]], np.float32)))]
    for dtype in ("uint32", "float32"):
        values = applied(domains["cast"], values, {"dtype": named(dtype)})
    (allowed,) = GraphReference(domains).allowed(tuple(applied(domains["reduce_prod"], values, {"axis": 0})))
    assert allowed.holds(np.zeros(1, np.float32)).all()
