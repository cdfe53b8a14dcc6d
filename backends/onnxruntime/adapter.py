"""ONNX Runtime's CPU provider, on models of one node. Inputs declare no shape, so one session serves every shape."""

import ctypes
import functools
import inspect

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

onnxruntime.set_default_logger_severity(4)
FIRST_OPSETS = {"Attention": 23, "RMSNormalization": 23}


def node(op_type, **fixed):
    """A function from the names of the inputs, and the call's attributes, to the graph's nodes."""
    return lambda inputs, **attributes: [helper.make_node(op_type, inputs, ["result"], **fixed, **attributes)]


def cast(inputs, dtype):
    return node("Cast")(inputs, to=element_type(np.dtype(dtype)))


def reduction(op_type):
    def build(inputs, axis, keepdims):
        if axis is None:
            return node(op_type)(inputs, keepdims=keepdims)
        axes = helper.make_node("Constant", [], ["axes"], value=numpy_helper.from_array(np.array(axis, "i8", ndmin=1)))
        return [axes, *node(op_type)([*inputs, "axes"], keepdims=keepdims, noop_with_empty_axes=1)]

    return build


def cumulative_sum(inputs, axis):
    along = helper.make_node("Constant", [], ["axis"], value=numpy_helper.from_array(np.array(axis, "i8")))
    return [along, *node("CumSum")([*inputs, "axis"])]


def matmul(inputs, described):
    return node("MatMulInteger" if described[0][0].itemsize == 1 else "MatMul")(inputs)


def norm(op_type):
    """Its last operand, a Python float, is an attribute to ONNX."""
    return lambda inputs, described: node(op_type)(inputs[:-1], epsilon=described[-1][-1])


def windowed(op_type):
    names = {"window": "kernel_shape", "stride": "strides", "dilation": "dilations", "groups": "group"}
    return lambda inputs, padding, **rest: node(op_type)(inputs, pads=padding * 2, **{names[n]: rest[n] for n in rest})


def attention(inputs, causal):
    return node("Attention")(inputs, is_causal=int(causal))


def in_session(build, forms, opset):
    @functools.lru_cache(maxsize=64)
    def session(signature, attributes):
        names = ["" if form == "omitted" else f"operand{at}" for at, form in enumerate(forms)]
        inputs, constants = [], []
        for name, form, (dtype, shape, data) in zip(names, forms, signature):
            if form == "tensor":
                inputs.append(helper.make_tensor_value_info(name, element_type(dtype), None))
            elif form == "constant":
                constants.append(numpy_helper.from_array(np.frombuffer(data, dtype).reshape(shape), name))
        outputs = [helper.make_empty_tensor_value_info("result")]
        described = {"described": signature} if "described" in inspect.signature(build).parameters else {}
        nodes = build(names, **dict(attributes), **described)
        graph = helper.make_graph(nodes, "call", inputs, outputs, constants)
        version = max(opset, FIRST_OPSETS.get(nodes[-1].op_type, 0))
        model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", version)])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 2  # large tensors are split in the same way on every machine
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])

    def call(*operands, **attributes):
        model = session(tuple(map(in_model, operands, forms)), tuple(attributes.items()))
        feeds = {f"operand{at}": to_value(each) for at, each in enumerate(operands) if forms[at] == "tensor"}
        return to_numpy(model.run_with_ort_values(["result"], feeds)[0])

    return call


def in_model(operand, form):
    """What the model holds of an operand: its dtype, shape and bytes, or less."""
    if form == "constant":
        return operand.dtype, operand.shape, operand.tobytes()
    return (operand.dtype, None, None) if form == "tensor" else (None, None, operand)


def element_type(dtype):
    return helper.np_dtype_to_tensor_dtype(dtype)


# These two go by address, since ONNX Runtime does not know NumPy's bfloat16.
def to_value(array):
    return onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type(array, element_type(array.dtype))


def to_numpy(value):
    data = ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes())
    return np.frombuffer(data, helper.tensor_dtype_to_np_dtype(value.element_type())).reshape(value.shape())


def describe_backend(ops, opset):
    return {
        "versions": {"onnxruntime": onnxruntime.__version__, "onnx": onnx.__version__},
        "flags": {"opset": str(opset)},
    }
