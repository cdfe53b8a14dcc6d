"""ONNX Runtime's CPU provider, on models of one node. Inputs declare no shape, so one session serves every shape."""

import ctypes
import functools

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

onnxruntime.set_default_logger_severity(4)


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
        graph = helper.make_graph(build(names, **dict(attributes)), "call", inputs, outputs, constants)
        model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", opset)])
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
    return operand.dtype if form == "tensor" else None, None, None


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
