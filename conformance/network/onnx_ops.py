"""ONNX's operators, in terms of the bundled ops. Each function adds a node's steps, and returns the last result."""

import math
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import numpy as np

from conformance.network.onnx_node import NotCovered, OnnxNode, constant
from conformance.network.steps import Tensor

Translation = Callable[[OnnxNode], Tensor]

_OF_ONE_NAME = "Abs Acos Acosh Add Asin Asinh Atan Atanh Ceil Cos Cosh Equal Erf Exp Floor Greater HardSwish Less Log"
_OF_ONE_NAME += " Pow Relu Round Sigmoid Sign Sin Sinh Softplus Sqrt Tan Tanh Where"
_PLAIN = {name: name.lower() for name in _OF_ONE_NAME.split()} | {
    "And": "logical_and",
    "BitwiseAnd": "bitwise_and",
    "BitwiseNot": "bitwise_not",
    "BitwiseOr": "bitwise_or",
    "BitwiseXor": "bitwise_xor",
    "Div": "divide",
    "GreaterOrEqual": "greater_equal",
    "IsNaN": "is_nan",
    "LessOrEqual": "less_equal",
    "Mul": "multiply",
    "Neg": "negative",
    "Not": "logical_not",
    "Or": "logical_or",
    "Sub": "subtract",
}
_FOLDING = {"Max": "maximum", "Min": "minimum", "Sum": "add"}
_REDUCING = {
    "ReduceLogSumExp": "logsumexp",
    **{f"Reduce{each}": f"reduce_{each.lower()}" for each in ("Max", "Mean", "Min", "Prod", "Sum")},
}


def _plain(op: str, node: OnnxNode) -> Tensor:
    return node.step(op, *node.inputs)


def _folded(op: str, node: OnnxNode, **attributes: Any) -> Tensor:
    return reduce(partial(node.step, op, **attributes), node.inputs) if node.inputs[1:] else _reshape(node)


def _reshape(node: OnnxNode) -> Tensor:
    return node.step("reshape", node.x, shape=node.outputs[0].shape)


def _reduction(op: str, node: OnnxNode) -> Tensor:
    axes = node.get("axes") or None
    if axes is None and node.get("noop_with_empty_axes"):
        return _reshape(node)
    return node.step(op, node.x, axis=axes[0] if axes and not axes[1:] else axes, keepdims=bool(node.get("keepdims")))


def _global_pool(op: str, node: OnnxNode) -> Tensor:
    return node.step(op, node.x, axis=tuple(range(2, len(node.x.shape))), keepdims=True)


def _place_of(op: str, node: OnnxNode) -> Tensor:
    node.require(select_last_index=0)
    return node.step(op, node.x, axis=node.get("axis"), keepdims=bool(node.get("keepdims")))


def _softmax(op: str, node: OnnxNode) -> Tensor:
    """Before opset 13, it went along the axis and all later ones."""
    shape, axis = node.x.shape, node.get("axis")
    if node.schema.since_version >= 13:
        return node.step(op, node.x, axis=axis)
    return node.reshaped(node.step(op, _as_rows(node, node.x, axis), axis=-1), shape)


def _as_rows(node: OnnxNode, tensor: Tensor, axis: int) -> Tensor:
    return node.reshaped(tensor, (*tensor.shape[:axis], math.prod(tensor.shape[axis:])))


def _scaled(node: OnnxNode, tensor: Tensor, factor: float) -> Tensor:
    return tensor if factor == 1 else node.step("multiply", tensor, node.number(factor))


def _gemm(node: OnnxNode) -> Tensor:
    pairs = zip(node.inputs, ("transA", "transB"), strict=False)
    factors = [node.transposed(each) if node.get(flag) else each for each, flag in pairs]
    product = _scaled(node, node.step("matmul", *factors, is_product=True), node.get("alpha"))
    return node.step("add", product, _scaled(node, bias, node.get("beta"))) if (bias := node.input(2)) else product


def _per_channel(node: OnnxNode, tensor: Tensor, axis: int = 1) -> Tensor:
    return node.reshaped(tensor, (*tensor.shape, *[1] * (len(node.x.shape) - 1 - axis % len(node.x.shape))))


def _as_image(node: OnnxNode, tensor: Tensor) -> Tensor:
    """One axis is taken for a single row."""
    if len(tensor.shape) not in (3, 4):
        raise NotCovered("no op has windows of three axes or more")
    return node.reshaped(tensor, (*tensor.shape[:2], *(1, *tensor.shape[2:])[-2:]))


def _window(node: OnnxNode, kernel: list[int]) -> tuple[tuple[int, ...], ...]:
    """Its stride, its dilation, and the padding before and after."""
    rank = len(kernel)
    stride, dilation = node.get("strides") or [1] * rank, node.get("dilations") or [1] * rank
    pads = np.reshape(node.get("pads") or [0] * 2 * rank, (2, rank))
    if (mode := node.get("auto_pad")).startswith("SAME"):
        spanned = (np.array(node.outputs[0].shape[2:]) - 1) * stride + (np.array(kernel) - 1) * dilation + 1
        total = np.fmax(spanned - node.x.shape[2:], 0)
        pads = np.array([total // 2, total - total // 2])[:: 1 if mode == "SAME_UPPER" else -1]
    return tuple(
        (first, *each)[-2:] for first, each in zip((1, 1, 0, 0), (stride, dilation, *pads.tolist()), strict=True)
    )


def _conv(node: OnnxNode) -> Tensor:
    image, weight, groups = *(_as_image(node, each) for each in node.inputs[:2]), node.get("group")
    stride, dilation, before, after = _window(node, list(node.inputs[1].shape[2:]))
    if before != after:
        widths = ((0, 0), (0, 0), *zip(before, after, strict=True))
        image, before = node.step("pad", image, widths=widths, mode="constant"), (0, 0)
    attributes = {"stride": stride, "padding": before, "dilation": dilation, "groups": groups}
    result = node.reshaped(
        node.step("conv2d", image, weight, is_product=groups == 1, **attributes), node.outputs[0].shape
    )
    return node.step("add", result, _per_channel(node, bias)) if (bias := node.input(2)) else result


def _pool(op: str, node: OnnxNode) -> Tensor:
    image, kernel = _as_image(node, node.x), node.get("kernel_shape")
    stride, dilation, before, after = _window(node, kernel)
    if before != after or dilation != (1, 1):
        raise NotCovered("no op pools with dilation, or with uneven padding")
    pooled = node.step(op, image, window=(1, *kernel)[-2:], stride=stride, padding=before)
    if math.prod(pooled.shape) != math.prod(node.outputs[0].shape):
        node.require(ceil_mode=0)
    return node.reshaped(pooled, node.outputs[0].shape)


def _batch_norm(node: OnnxNode) -> Tensor:
    node.require(training_mode=0)
    if not all(each.values for each in node.inputs[1:]):
        raise NotCovered("its statistics are known only when the model runs")
    scale, bias, mean, variance = (
        each.values().astype(np.float64) for each in node.inputs if each.values and each is not node.x
    )
    factor = scale / np.sqrt(variance + node.get("epsilon"))
    parts = [_per_channel(node, constant(e.astype(node.x.dtype.numpy))) for e in (factor, bias - mean * factor)]
    return node.step("add", node.step("multiply", node.x, parts[0]), parts[1])


def _norm(op: str, node: OnnxNode) -> Tensor:
    rows = _as_rows(node, node.x, node.get("axis"))
    parameters = [node.reshaped(each, (math.prod(each.shape),)) for each in node.inputs[1:]]
    parameters += [constant(np.zeros(rows.shape[-1], rows.dtype.numpy))] * (op == "layer_norm" and not parameters[1:])
    return node.reshaped(node.step(op, rows, *parameters, float(node.get("epsilon"))), node.x.shape)


def _clip(node: OnnxNode) -> Tensor:
    if node.schema.since_version < 11:
        return node.step("clip_by_value", node.x, *(node.number(node.get(each)) for each in ("min", "max")))
    return node.step("clip_by_value", node.x, node.input(1), node.input(2))


def _hard_sigmoid(node: OnnxNode) -> Tensor:
    line = node.step("add", _scaled(node, node.x, node.get("alpha")), node.number(node.get("beta")))
    return node.step("clip_by_value", line, node.number(0), node.number(1))


def _leaky_relu(node: OnnxNode) -> Tensor:
    if not 0 < (slope := node.get("alpha")) <= 1:
        node.require(alpha=0.01)
    return node.step("maximum", node.x, _scaled(node, node.x, slope))


def _gather(node: OnnxNode) -> Tensor:
    """Indices that are no constants are generated, so that they are valid in a run of steps too."""
    given = node.inputs[1]
    flat = (math.prod(given.shape),)
    indices = node.reshaped(given, flat) if given.values else Tensor(flat, given.dtype)
    return node.reshaped(node.step("take", node.x, indices, axis=node.get("axis")), node.outputs[0].shape)


def _slice(node: OnnxNode) -> Tensor:
    result, starts = node.x, node.get("starts")
    axes, steps = node.get("axes") or range(len(starts)), node.get("steps") or [1] * len(starts)
    for axis, start, stop, step in zip(axes, starts, node.get("ends"), steps, strict=True):
        reach = node.x.shape[axis] + 1
        start, stop = (min(max(each, -reach), reach) for each in (start, stop))
        result = node.step("slice", result, axis=axis, start=start, stop=stop, step=step)
    return result


def _split(node: OnnxNode) -> Tensor:
    axis, start = node.get("axis"), 0
    for output in node.outputs:
        last = node.step("slice", node.x, axis=axis, start=start, stop=(start := start + output.shape[axis]), step=1)
    return last


def _pad(node: OnnxNode) -> Tensor:
    if np.any(node.get("constant_value") or node.get("value")):
        raise NotCovered("no op pads with another value than 0")
    rank = len(node.x.shape)
    widths = np.zeros((rank, 2), int)
    widths[node.get("axes") or slice(None)] = np.reshape(node.get("pads"), (2, -1)).T
    return node.step("pad", node.x, widths=widths.tolist(), mode=node.get("mode"))


def _resize(node: OnnxNode) -> Tensor:
    """Each backend has its own convention for where a pixel is."""
    if node.x.shape[:2] != node.outputs[0].shape[:2]:
        raise NotCovered("no op resizes the batch or the channels")
    node.require(antialias=0)
    return node.step("resize", node.x, size=node.outputs[0].shape[2:], mode=node.get("mode"))


def _linear(op: str, node: OnnxNode, **attributes: Any) -> Tensor:
    node.require(block_size=0, saturate=1)
    stored = node.outputs[0] if attributes else node.x
    parameters = node.inputs[1], node.input(2) or constant(np.zeros((), stored.dtype.numpy))
    spread = [_per_channel(node, each, node.get("axis", 1)) if each.shape else each for each in parameters]
    return node.step(op, node.x, *spread, **attributes)


def _only(translation: Translation, **expected: object) -> Translation:
    def checked(node: OnnxNode) -> Tensor:
        node.require(**expected)
        return translation(node)

    return checked


TRANSLATIONS: dict[str, Translation] = {
    **{name: partial(_plain, op) for name, op in _PLAIN.items()},
    **{name: partial(_folded, op) for name, op in _FOLDING.items()},
    **{name: partial(_reduction, op) for name, op in _REDUCING.items()},
    **dict.fromkeys(("Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze"), _reshape),
    "ArgMax": partial(_place_of, "argmax"),
    "ArgMin": partial(_place_of, "argmin"),
    "AveragePool": partial(_pool, "avg_pool2d"),
    "BatchNormalization": _batch_norm,
    "Cast": _only(lambda node: node.step("cast", node.x, dtype=node.outputs[0].dtype.name), saturate=1),
    "Clip": _clip,
    "Concat": lambda node: _folded("concat", node, axis=node.get("axis")),
    "Conv": _conv,
    "CumSum": _only(lambda node: node.step("cumulative_sum", node.x, axis=node.get("axis")), exclusive=0, reverse=0),
    "DequantizeLinear": partial(_linear, "dequantize"),
    "Dropout": _only(_reshape, training_mode=False),
    "Elu": _only(partial(_plain, "elu"), alpha=1),
    "Expand": lambda node: node.step("broadcast_to", node.x, shape=node.outputs[0].shape),
    "Gather": _gather,
    "GatherElements": lambda node: node.step("take_along_axis", *node.inputs, axis=node.get("axis")),
    "Gelu": lambda node: node.step("gelu_tanh" if node.get("approximate") == "tanh" else "gelu", node.x),
    "Gemm": _gemm,
    "GlobalAveragePool": partial(_global_pool, "reduce_mean"),
    "GlobalMaxPool": partial(_global_pool, "reduce_max"),
    "HardSigmoid": _hard_sigmoid,
    "IsInf": _only(partial(_plain, "is_inf"), detect_negative=1, detect_positive=1),
    "LayerNormalization": partial(_norm, "layer_norm"),
    "LeakyRelu": _leaky_relu,
    "LogSoftmax": partial(_softmax, "log_softmax"),
    "MatMul": lambda node: node.step("matmul", *node.inputs, is_product=True),
    "MaxPool": partial(_pool, "max_pool2d"),
    "Mod": _only(partial(_plain, "remainder"), fmod=0),
    "Pad": _pad,
    "QuantizeLinear": lambda node: _linear("quantize", node, dtype=node.outputs[0].dtype.name),
    "RMSNormalization": partial(_norm, "rms_norm"),
    "Reciprocal": lambda node: node.step("divide", node.number(1), node.x),
    "Resize": _resize,
    "ScatterElements": _only(
        lambda node: node.step("scatter_add", *node.inputs, axis=node.get("axis")), reduction="add"
    ),
    "Slice": _slice,
    "Softmax": partial(_softmax, "softmax"),
    "Split": _split,
    "Tile": lambda node: node.step("tile", node.x, repeats=node.get("repeats")),
    "TopK": _only(
        lambda node: node.step("top_k", node.x, k=node.outputs[0].shape[node.get("axis")], axis=node.get("axis")),
        largest=1,
    ),
    "Transpose": lambda node: node.step(
        "transpose", node.x, axes=node.get("perm") or [*range(len(node.x.shape))][::-1]
    ),
    "Trilu": _only(lambda node: node.step("tril", node.x, k=node.get("k", 0)), upper=0),
}
