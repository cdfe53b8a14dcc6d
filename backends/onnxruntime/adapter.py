"""ONNX Runtime's CPU provider. In a model of one node, inputs declare no shape, so one session serves every shape."""

import ctypes
import functools
import inspect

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


def constant(name, value, dtype="i8"):
    return helper.make_node("Constant", [], [name], value=numpy_helper.from_array(np.array(value, dtype)))


def with_inputs(op_type, **fixed):
    """ONNX takes the call's attributes as further inputs, of int64."""
    return lambda inputs, **given: [*map(constant, given, given.values()), *node(op_type, **fixed)([*inputs, *given])]


def reduction(op_type):
    def build(inputs, axis, keepdims):
        if axis is None:
            return node(op_type)(inputs, keepdims=keepdims)
        return with_inputs(op_type, keepdims=keepdims, noop_with_empty_axes=1)(inputs, axes=np.atleast_1d(axis))

    return build


def sliced(inputs, axis, start, stop, step):
    return with_inputs("Slice")(inputs, starts=[start], ends=[stop], axes=[axis], steps=[step])


def flip(inputs, axis):
    return sliced(inputs, axis, -1, np.iinfo(np.int64).min, -1)


def pad(inputs, widths, mode):
    return with_inputs("Pad", mode=mode)(inputs, pads=np.transpose(widths).ravel())


def transpose(inputs, axes):
    return node("Transpose")(inputs, perm=axes or None)


def top_k(inputs, k, axis):
    return [constant("k", [k]), helper.make_node("TopK", [*inputs, "k"], ["result", "indices"], axis=axis)]


def resize(inputs, size, scale, mode):
    amount, place = (constant("amount", size), 3) if size else (constant("amount", scale, "f4"), 2)
    return [amount, *node("Resize")([*inputs, *[""] * (place - 1), "amount"], mode=mode, axes=[2, 3])]


def linear(op_type):
    """ONNX takes single parameters or vectors, and a zero point of the stored dtype. See `per_tensor_or_axis`."""

    build = node(op_type)
    build.adapted = per_tensor_or_axis
    return build


def per_tensor_or_axis(run, x, scale, zero_point, dtype=None):
    """Parameters that vary along several axes make each element a channel of its own."""
    x, *spread = np.broadcast_arrays(x, scale, zero_point.astype(dtype or zero_point.dtype))
    axes = {axis for each in (scale, zero_point) for axis in range(-each.ndim, 0) if each.shape[axis] != 1}
    if len(axes) > 1 or not x.size:
        return run(x.flatten(), *(each.flatten() for each in spread), axis=0).reshape(x.shape)
    index = tuple(slice(None) if axis in axes else 0 for axis in range(-x.ndim, 0))
    return run(x.copy(), *(np.array(each[index]) for each in spread), axis=min(axes, default=0))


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
        described = {"described": signature} if takes_description(build) else {}
        nodes = build(names, **dict(attributes), **described)
        return loaded(nodes, inputs, nodes[-1].output, constants, opset)

    def call(*operands, **attributes):
        model = session(tuple(map(in_model, operands, forms)), tuple(attributes.items()))
        return results_of(model, operands, forms)

    return functools.partial(build.adapted, call) if hasattr(build, "adapted") else call


def in_opset(nodes, opset):
    """Each as an older opset has it, or None where that has no way to say it."""
    values = {
        each.output[0]: numpy_helper.to_array(each.attribute[0].t) for each in nodes if each.op_type == "Constant"
    }

    def older(node):
        if not onnx.defs.has(node.op_type, opset):
            return None
        schema, inputs = onnx.defs.get_schema(node.op_type, opset), list(node.input)
        given = {each.name: helper.get_attribute_value(each) for each in node.attribute}
        if "noop_with_empty_axes" in given.keys() - schema.attributes.keys() and values[inputs[1]].size:
            given = {"axes": values[inputs.pop()].tolist(), "keepdims": given["keepdims"]}
        if "allowzero" in given.keys() - schema.attributes.keys() and values[inputs[1]].all():
            given = {}
        is_flattened = node.op_type.endswith("Softmax") and opset < 13 and given["axis"] != -1
        if is_flattened or len(inputs) > schema.max_input or given.keys() - schema.attributes.keys():
            return None
        return helper.make_node(node.op_type, inputs, node.output, **given)

    return [each if opset >= 23 or each.op_type == "Constant" else older(each) for each in nodes]


def loaded(nodes, inputs, outputs, constants, opset, optimise=True):
    version = next(at for at in range(opset, onnx.defs.onnx_opset_version() + 1) if all(in_opset(nodes, at)))
    outputs = list(map(helper.make_empty_tensor_value_info, outputs))
    graph = helper.make_graph(in_opset(nodes, version), "call", inputs, outputs, constants)
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", version)])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2  # large tensors are split in the same way on every machine
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if not optimise:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


class Symbol:
    """A value of the graph that is being built."""

    def __init__(self, name, graph):
        self.name, self.graph = name, graph

    @property
    def dtype(self):
        inferred = onnx.shape_inference.infer_shapes(helper.make_model(self.graph)).graph
        types = {each.name: each.type.tensor_type.elem_type for each in (*inferred.input, *inferred.value_info)}
        types.update({each.name: each.data_type for each in inferred.initializer})
        return helper.tensor_dtype_to_np_dtype(types[self.name])


def graph_step(build):
    def add(*operands, **attributes):
        graph = next(each.graph for each in operands if isinstance(each, Symbol))
        names = [getattr(each, "name", "") for each in operands]
        if takes_description(build):
            attributes["described"] = [(getattr(each, "dtype", None), None, each) for each in operands]
        own = build(names, **attributes)
        prefix, local = f"step{len(graph.node)}_", {name for each in own for name in each.output}
        for listed in (names for each in own for names in (each.input, each.output)):
            listed[:] = [prefix + name if name in local else name for name in listed]
        graph.node.extend(own)
        results = tuple(Symbol(name, graph) for name in own[-1].output)
        return results if len(results) > 1 else results[0]

    return add


def in_one_session(function, forms, opset, optimise, examples):
    """Its inputs have static shapes, which many of the optimisers need."""
    graph, given = helper.make_graph([], "graph", [], []), []
    for at, (each, form) in enumerate(zip(examples, forms)):
        name = f"operand{at}"
        if form == "tensor":
            graph.input.append(helper.make_tensor_value_info(name, element_type(each.dtype), each.shape))
        elif form == "constant":
            graph.initializer.append(numpy_helper.from_array(each, name))
        given.append(each if form == "scalar" else Symbol(name, graph))
    results = function(*given)
    outputs = [each.name for each in (results if isinstance(results, tuple) else [results])]
    session = loaded(graph.node, graph.input, outputs, graph.initializer, opset, optimise)
    return lambda *operands: results_of(session, operands, forms)


def results_of(session, operands, forms):
    feeds = {f"operand{at}": to_value(each) for at, each in enumerate(operands) if forms[at] == "tensor"}
    results = tuple(map(to_numpy, session.run_with_ort_values(None, feeds)))
    return results if len(results) > 1 else results[0]


def takes_description(build):
    return "described" in inspect.signature(build).parameters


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
