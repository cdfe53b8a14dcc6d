"""PyTorch in eager mode, on tensors that share the operands' memory and strides."""

import ml_dtypes
import numpy as np
import torch


def on_tensors(function, forms):
    def call(*operands, **attributes):
        given = [to_torch(each) if form == "tensor" else each for each, form in zip(operands, forms)]
        return to_numpy(function(*given, **attributes))

    return call


def converted(x, dtype):
    return x.to(getattr(torch, np.dtype(dtype).name))


# PyTorch and NumPy do not know each other's bfloat16, so its bits cross as int16.
def to_torch(array):
    if array.dtype == ml_dtypes.bfloat16:
        return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(array)


def to_numpy(tensor):
    if tensor.dtype is torch.bfloat16:
        return tensor.view(torch.int16).numpy().view(ml_dtypes.bfloat16)
    return tensor.numpy()


def describe_backend(ops):
    return {
        "versions": {"torch": torch.__version__},
        "flags": {"instruction set": torch.backends.cpu.get_cpu_capability(), "threads": str(torch.get_num_threads())},
    }
