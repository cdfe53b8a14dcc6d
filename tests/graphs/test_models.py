"""--model, on small models that are built here."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from command_line import conformance, stored_fails, stored_result
from installed_tools import installed

import conformance as api

RUN = "run -b kernels.py --model model.onnx --profile quick"
MODEL = """
<ir_version: 10, opset_import: ["": 17, "mine": 1]>
block (float[batch, length, 4] x) => (float[batch, length, 3] y)
<float[4, 3] w = {1, 2, 3, 4, 0.5, 0.25, -1, -2, 0.3, 0.1, 7, 0}, float[3] b = {0.1, 0.2, 0.3}> {
    [project] p = MatMul(x, w)
    [bias] q = Add(p, b)
    [squash] r = Tanh(q)
    [measure] shape = Shape(r)
    [keep] s = Reshape(r, shape)
    [bend] t = Selu(s)
    [again] u = Add(t, b)
    [own] y = mine.Thing(u)
}
"""
KERNELS = "import numpy as np\nfrom numpy import add, matmul, reshape, tanh\n"
FUSING = """
_products = []


def compile_graph(graph, forms, optimise):
    return graph


def graph_step(op):
    def step(x, *rest, **attributes):
        result = x if op is add and any(x is each for each in _products) else op(x, *rest, **attributes)
        _products[:] = [result] * (op is matmul)
        return result

    return step
"""


@pytest.fixture(autouse=True)
def onnx(own_project):
    installed("onnxruntime")
    import onnx

    onnx.save(onnx.parser.parse_model(MODEL), "model.onnx")
    Path("kernels.py").write_text(KERNELS)
    return onnx


def nodes():
    return {each["name"]: each for each in stored_result()["nodes"]}


def test_a_sound_backend_passes_and_what_is_not_covered_is_listed():
    shown = conformance(f"{RUN} --size length=6")
    assert "5 of 7 computing nodes tested" in shown and "length=6" in shown and "2 nodes not covered" in shown
    assert {name: each["not_covered"] for name, each in nodes().items() if not each["calls"]} == {
        "bend": "there is no op for it",
        "own": "it is no operator of ONNX's opset 17",
    }
    assert {(each["op"], each["dtype"]) for each in stored_result()["cells"] if each["verdict"] == "pass"} == {
        (op, "float32") for op in ("add", "matmul", "reshape", "tanh", "graph")
    }


@pytest.mark.slow
def test_a_fault_is_told_by_node_and_only_at_the_models_own_shapes():
    fault = "\n\ndef tanh(x):\n    return np.tanh(x) if x.shape[1:2] != (11,) else np.tanh(x) / 2\n"
    Path("kernels.py").write_text(KERNELS + fault)
    conformance(f"{RUN} --size length=12")
    assert "squash on kernels: fail" in conformance(f"{RUN} --size length=11", 1)
    ((identity, fail),) = stored_fails().items()
    assert (fail["op"], fail["nodes"], nodes()["squash"]["findings"]) == ("tanh", ["squash"], [identity])
    conformance("accept --reason Known.")
    assert "tested:" not in Path("reports/known-findings.yaml").read_text()
    assert "squash on kernels: known" in conformance(f"{RUN} --size length=11")
    assert not api.run("kernels.py", model="model.onnx", sizes={"length": 12}, profile="quick").findings


@pytest.mark.slow
@pytest.mark.sampled
def test_a_fusion_that_loses_the_bias_is_found_in_shards_and_in_pytest():
    Path("kernels.py").write_text(KERNELS + FUSING)
    for shard in (1, 2):
        conformance(f"{RUN} --shard {shard}/2 --out {shard}", (0, 1))
    conformance("merge 1 2 --out reports/latest", 1)
    (fail,) = stored_fails().values()
    assert fail["ops"] == ["matmul", "add"] and {"project", "bias"} <= set(fail["nodes"])
    assert sum(bool(each["calls"]) for each in nodes().values()) == 5
    options = [f"--conformance-{each}" for each in ("backend=kernels.py", "model=model.onnx", "size=length=5")]
    done = subprocess.run([sys.executable, "-m", "pytest", "--conformance", *options], capture_output=True, text=True)
    assert "1 failed, 4 passed" in done.stdout and "project" in done.stdout, done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--model kernels.py", "kernels.py: not an ONNX model"),
        ("--model none.onnx", "none.onnx: cannot be read"),
        ("--model model.onnx --size lenght=3", "has no such size. It has batch, length"),
        ("--model model.onnx --size 3", "--size: expected NAME=N"),
        ("--model model.onnx --op exp", "model.onnx: nothing to test"),
        ("--size length=3", "--size needs a --model"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    assert cause in " ".join(conformance(f"run -b kernels.py {arguments}", 2).split())


def test_missing_weights_are_named(onnx):
    model = onnx.load("model.onnx")
    model.graph.initializer[0].CopyFrom(onnx.numpy_helper.from_array(np.ones((4, 3), "f4"), "w"))
    onnx.save(model, "model.onnx", save_as_external_data=True, location="weights", size_threshold=0)
    Path("weights").unlink()
    assert "its weights are in weights, which is missing" in conformance(RUN, 2)


@pytest.mark.slow
@pytest.mark.parametrize("opset", [11, 23])
def test_onnx_runtime_runs_at_the_models_opset(onnx, opset):
    text = f"""
    <ir_version: 10, opset_import: ["": {opset}]>
    block (float[1, 2, 9, 9] x) => (float[1, 3] y) <float[3, 2, 1, 1] w = {{1, 2, 3, 4, 5, 6}}> {{
        c = Conv<strides = [2, 2]>(x, w)
        r = Relu(c)
        m = GlobalAveragePool(r)
        f = Flatten(m)
        y = Softmax(f)
    }}"""
    onnx.save(onnx.parser.parse_model(text), "model.onnx")
    assert "5 of 5 computing nodes tested" in conformance("run -b onnxruntime --model model.onnx")
    assert stored_result()["backends"][0]["flags"]["opset"] == str(opset)
