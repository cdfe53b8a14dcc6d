"""The node test cases that ship in the onnx package, against the reference in ONNX's dialect."""

import numpy as np
import pytest
from onnx_cases import cases_of
from spec_support import BUNDLED, own_dialect

from conformance.model.case import Operand, omitted, single_call
from conformance.model.dtypes import BY_NAME
from conformance.reference.expectation import RETURN, Reference

# Per operator: the module that holds its cases, and the op.
OPERATORS = {
    "Abs": ("abs", "abs"),
    "Add": ("add", "add"),
    "And": ("and_", "logical_and"),
    "ArgMax": ("argmax", "argmax"),
    "ArgMin": ("argmin", "argmin"),
    "BitShift": ("bitshift", "bitwise_{direction}_shift"),
    "BitwiseAnd": ("bitwiseand", "bitwise_and"),
    "BitwiseNot": ("bitwisenot", "bitwise_not"),
    "BitwiseOr": ("bitwiseor", "bitwise_or"),
    "BitwiseXor": ("bitwisexor", "bitwise_xor"),
    "Cast": ("cast", "cast"),
    "Ceil": ("ceil", "ceil"),
    "Clip": ("clip", "clip_by_value"),
    "Div": ("div", "divide"),
    "Equal": ("equal", "equal"),
    "Exp": ("exp", "exp"),
    "Floor": ("floor", "floor"),
    "Greater": ("greater", "greater"),
    "GreaterOrEqual": ("greater_or_equal", "greater_equal"),
    "IsInf": ("isinf", "is_inf"),
    "IsNaN": ("isnan", "is_nan"),
    "Less": ("less", "less"),
    "LessOrEqual": ("less_or_equal", "less_equal"),
    "MatMul": ("matmul", "matmul"),
    "Max": ("max", "maximum"),
    "Min": ("min", "minimum"),
    "Mod": ("mod", "remainder"),
    "Mul": ("mul", "multiply"),
    "Neg": ("neg", "negative"),
    "Not": ("not_", "logical_not"),
    "Or": ("or_", "logical_or"),
    "ReduceMax": ("reducemax", "reduce_max"),
    "ReduceMin": ("reducemin", "reduce_min"),
    "Relu": ("relu", "relu"),
    "Round": ("round", "round"),
    "Sign": ("sign", "sign"),
    "Softmax": ("softmax", "softmax"),
    "Sqrt": ("sqrt", "sqrt"),
    "Sub": ("sub", "subtract"),
    "Where": ("where", "where"),
}
FUNCTIONS = "Acos Acosh Asin Asinh Atan Atanh Cos Cosh Elu Erf HardSwish Log Pow Sigmoid Sin Sinh Softplus Tan Tanh"
OPERATORS |= {name: (name.lower(), name.lower()) for name in FUNCTIONS.split()} | {"Gelu": ("gelu", "gelu{form}")}
OPERATORS |= {
    name: (name.lower(), op)
    for name, op in {
        "Attention": "attention",
        "AveragePool": "avg_pool2d",
        "Conv": "conv2d",
        "CumSum": "cumulative_sum",
        "LayerNormalization": "layer_norm",
        "LogSoftmax": "log_softmax",
        "MaxPool": "max_pool2d",
        "ReduceMean": "reduce_mean",
        "ReduceProd": "reduce_prod",
        "ReduceSum": "reduce_sum",
        "RMSNormalization": "rms_norm",
    }.items()
} | {"ReduceLogSumExp": ("reduce_log_sum_exp", "logsumexp")}
# Of those that the accumulating operators have, the ones that the specs have words for.
STATED = {"axis", "keepdims", "epsilon", "is_causal", "kernel_shape", "strides", "pads", "count_include_pad"}
# Attributes that choose another meaning, and the option of the spec's rule that has it.
PICKS = {"fmod": "division-rounding: truncate", "select_last_index": "ties: last"}
PICKS |= {"count_include_pad": "padded-window: counted"}


def as_call(op, inputs, attributes, output):
    """None for a case that the spec has no words for: another dtype, number of operands or slope, or one infinity."""
    spec = BUNDLED.spec(op)
    given = {"dtype": BY_NAME.get(output.dtype.name), "keepdims": bool(attributes.get("keepdims", 1))}
    if op == "cumulative_sum":
        attributes = attributes | {"axis": int(inputs.pop())}
    if spec.accumulates or op == "max_pool2d":
        pads, axis = attributes.get("pads", [0] * 4), attributes.get("axis", -1)
        given |= {
            "window": tuple(attributes.get("kernel_shape", ())),
            "stride": tuple(attributes.get("strides", (1, 1))),
        }
        given |= {
            "padding": tuple(pads[:2]),
            "dilation": (1, 1),
            "groups": 1,
            "causal": bool(attributes.get("is_causal")),
        }
        is_other_rank = (op.endswith("2d") or op == "attention") and inputs[0].ndim != 4
        is_grouped = op == "attention" and inputs[0].shape[1] != inputs[1].shape[1]
        is_other_axis = op.endswith("norm") and axis not in (-1, inputs[0].ndim - 1)
        is_unlike = is_other_rank or is_grouped or is_other_axis or inputs[0].dtype.name not in spec.dtypes
        if attributes.keys() - STATED or pads[:2] != pads[2:] or is_unlike:
            return None
    if op.endswith("norm"):
        inputs = [*inputs, np.array(attributes.get("epsilon", 1e-5))]
    if op.startswith("reduce") or op == "logsumexp":
        given["axis"] = (tuple(inputs.pop().tolist()) or None) if len(inputs) > 1 else None
    elif spec.signature.axis:
        given["axis"] = attributes.get("axis", -1 if op.endswith("softmax") else 0)
    if op == "clip_by_value":
        inputs = [*inputs, None, None][:3]
    has_other_dtype = any(each.dtype.name not in BY_NAME for each in [*inputs, output] if each is not None)
    if has_other_dtype or len(inputs) != len(spec.names) or any(name.startswith("detect_") for name in attributes):
        return None
    if "alpha" in attributes or (op == "pow" and {each.dtype.name for each in inputs} != {"float32"}):
        return None
    operands = tuple(omitted() if each is None else Operand("tensor", each[None]) for each in inputs)
    if op.endswith("norm"):
        operands = (*operands[:-1], Operand("scalar", operands[-1].data))
    return single_call(op, operands, {name: given[name] for name in spec.attributes})


@pytest.mark.parametrize("operator", OPERATORS)
def test_the_reference_allows_onnxs_result_and_promises_one(operator, tmp_path, record_property):
    checked = 0
    for name, inputs, attributes, (output, *_) in cases_of(operator, OPERATORS[operator][0]):
        op = OPERATORS[operator][1].format(
            direction=attributes.get("direction", b"").decode().lower(), form="_tanh" * ("approximate" in attributes)
        )
        if case := as_call(op, inputs, attributes, output):
            picks = [pick for attribute, pick in PICKS.items() if attributes.get(attribute)]
            # The dialect is that of opset 21, and the cases are those of the latest, which defines negative counts.
            picks += ["negative-shift: shift-out", "no-terms: identity"]
            picks += ["saturation: overflow"] * (attributes.get("saturate") == 0)
            dialect = own_dialect(tmp_path, f"extends: onnx\nrules: {{{', '.join(picks)}}}")
            expectation = Reference(BUNDLED.spec(op), dialect).expect(case)
            if expectation.rules().keys() & {"wide-padding", "invalid-eps"}:
                continue  # beyond what is tested
            assert expectation.duties()[0] == RETURN, name
            assert (expectation.dtype.numpy, expectation.shape) == (output.dtype, output.shape), name
            assert expectation.wrong(output[None]) is None, name
            checked += 1
    record_property("cases", checked)
    assert checked
