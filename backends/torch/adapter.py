"""PyTorch, in eager mode or compiled, on tensors that share the operands' memory and strides."""

import numpy as np
import torch


def inductor(graph, forms, optimise, examples):
    """Constants are written into the function. With `fullgraph`, nothing falls back to eager mode."""
    constants = {at: (each.tolist(), each.dtype) for at, each in enumerate(examples) if forms[at] == "constant"}

    def function(*operands):
        assert torch.compiler.is_compiling(), "torch.compile is switched off"
        baked = {at: torch.tensor(values, dtype=dtype) for at, (values, dtype) in constants.items()}
        return graph(*[baked.get(at, each) for at, each in enumerate(operands)])

    function.__code__ = function.__code__.replace()  # Dynamo compiles one piece of code only a few times
    how = {"options": {"compile_threads": 1}} if optimise else {"backend": "aot_eager"}
    return torch.compile(function, fullgraph=True, dynamic=False, **how)


def converted(x, dtype):
    return x.to(getattr(torch, dtype.name))


def sliced(x, axis, start, stop, step):
    index = [slice(None)] * x.ndim
    index[axis] = slice(start, stop, step)
    return x[tuple(index)]


def resize(x, size, scale, mode):
    return torch.nn.functional.interpolate(x, size, scale, "bilinear" if mode == "linear" else mode)


def quantize(x, scale, zero_point, dtype):
    stored = {"int8": torch.qint8, "uint8": torch.quint8}[np.dtype(dtype).name]
    functions = torch.quantize_per_tensor, torch.quantize_per_channel
    quantised, shape = per_tensor_or_channel(functions, x, scale, zero_point, stored)
    return quantised.int_repr().reshape(shape)


def dequantize(x, scale, zero_point):
    functions = torch._make_per_tensor_quantized_tensor, torch._make_per_channel_quantized_tensor
    quantised, shape = per_tensor_or_channel(functions, x, scale, zero_point)
    return quantised.dequantize().reshape(shape)


def per_tensor_or_channel(functions, x, scale, zero_point, *dtype):
    """Parameters that vary along several axes make each element a channel of its own."""
    x, *spread = torch.broadcast_tensors(x, scale, zero_point)
    if scale.numel() == zero_point.numel() == 1:
        return functions[0](x, scale.item(), zero_point.item(), *dtype), x.shape
    axes = {axis for each in (scale, zero_point) for axis in range(-each.ndim, 0) if each.shape[axis] != 1}
    if len(axes) > 1 or not x.numel():
        return functions[1](x.flatten(), spread[0].flatten().double(), spread[1].flatten().long(), 0, *dtype), x.shape
    axis = x.ndim + axes.pop()
    scale, zero_point = (each.movedim(axis, -1)[(0,) * (x.ndim - 1)].contiguous() for each in spread)
    return functions[1](x, scale.double(), zero_point.long(), axis, *dtype), x.shape


def describe_backend(ops):
    return {
        "versions": {"torch": torch.__version__},
        "flags": {"instruction set": torch.backends.cpu.get_cpu_capability(), "threads": str(torch.get_num_threads())},
    }
