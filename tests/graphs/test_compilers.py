"""Single calls on a backend that compiles them, and the sorts of rewrite that graphs must bring about."""

import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance, stored_fails

pytestmark = pytest.mark.usefixtures("own_project")
COMPILER = """
import numpy as np
from numpy import multiply


def describe_backend(ops):
    cost = {{"compiles": ["shape", "constant"], "slow_calls": True}}
    return {{"cost": cost, "claims": {{"forms": ["tensor", "constant"], "mixed_dtypes": False}}}}


def compile_graph(graph, forms, optimise, examples):
    fixed = [each.tobytes() if form == "constant" else each.shape for each, form in zip(examples, forms)]

    def run(*operands):
        assert fixed == [each.tobytes() if form == "constant" else each.shape for each, form in zip(operands, forms)]
        result = graph(*operands)
        {}
        return result

    return run
"""
# Each value remembers how it was made, as in an optimiser's own representation.
REWRITER = """
import numpy as np
from numpy import add, divide, exp, matmul, maximum, multiply, reshape, subtract, tanh, transpose

made = {{}}


def describe_backend(ops):
    return {{"claims": {{"forms": ["tensor", "constant"]}}}}


def cast(x, dtype):
    return x.astype(dtype)


def compile_graph(graph, forms, optimise):
    def run(*operands):
        made.clear()
        made.update({{id(each): (form, [], each) for each, form in zip(operands, forms)}})
        return graph(*operands)

    return run


def of(value, op):
    how, operands, _ = made.get(id(value), ("", [], None))
    return operands if how == op else []


def is_constant(value):
    return made.get(id(value), [""])[0] == "constant"


def biased(operands, op):
    return [x for x, y in (operands, operands[::-1]) if is_constant(y) and y.size == 1 and of(x, op)]


def graph_step(op):
    def step(*operands, **attributes):
        if {}:
            raise ValueError("the rewrite breaks the graph")
        result = np.array(op(*operands, **attributes))
        made[id(result)] = op.__name__, operands, result
        return result

    return step
"""
RECIPROCAL_AFTER_IDLE_CAST = """op is multiply and any(
            of(x, "cast") and of(x, "cast")[0].dtype == x.dtype
            and of(y, "divide") and is_constant(of(y, "divide")[0]) and (of(y, "divide")[0] == 1).all()
            for x, y in (operands, operands[::-1]))"""
PRODUCT_BETWEEN_BIASES = """op is add and any(
            is_constant(of(x, "matmul")[1]) and any(map(is_constant, of(of(x, "matmul")[0], "add")))
            for x in biased(operands, "matmul"))"""


def test_each_signature_is_compiled_once_and_a_folded_constant_is_found_and_reproduced():
    command = "run -b compiler.py --dtype float32 --profile quick"
    Path("compiler.py").write_text(COMPILER.format("pass"))
    conformance(command)
    folding = 'result = np.zeros_like(result) if forms[1:] == ("constant",) and not operands[1].any() else result'
    Path("compiler.py").write_text(COMPILER.format(folding))
    conformance(command, 1)
    scripts = [[sys.executable, f"reports/latest/repro/{each}.py"] for each in stored_fails()]
    assert {subprocess.run(each, capture_output=True).returncode for each in scripts} == {1}
    Path("compiler.py").write_text(COMPILER.format("pass"))
    assert {subprocess.run(each, capture_output=True).returncode for each in scripts} == {0}


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("rewrite", "ops"),
    [(RECIPROCAL_AFTER_IDLE_CAST, ["cast", "divide", "multiply"]), (PRODUCT_BETWEEN_BIASES, ["add", "add", "matmul"])],
    ids=["reciprocal", "biases"],
)
def test_a_rewrite_that_needs_three_steps_and_constants_is_found(rewrite, ops):
    Path("rewriter.py").write_text(REWRITER.format(rewrite))
    conformance("run -b rewriter.py --graphs 500 --dtype float32", 1)
    assert ops in [sorted(each["ops"]) for each in stored_fails().values()]


@pytest.mark.slow
@pytest.mark.sampled
def test_a_kernel_that_copies_where_the_shape_stays_is_found():
    planted = Path(__file__).parents[2] / "backends" / "planted" / "python"
    Path("copying.py").write_text(f"""
import sys
sys.path.append({str(planted)!r})
import sound

describe_backend = sound.claiming("float32", max_length=300)


def resize(x, size, scale, mode):
    result = sound.resize(x, size, scale, mode)
    return x if result.shape == x.shape else result
""")
    linear = "{call: resize, attributes: {mode: linear}}"
    Path("backend.yaml").write_text(f"adapter: copying.py\ndialect: onnx\nops:\n  resize: {linear}\n")
    conformance("run -b backend.yaml --profile quick", 1)
    assert all("scale given" in each["conditions"] for each in stored_fails().values())
