"""Hand a kernel the tensors of its own framework, and notice an output that it leaves unwritten."""

from __future__ import annotations

import functools
import gc
import sys
from typing import Any, Callable

import numpy as np

# By the size of a float: a NaN that no arithmetic makes.
UNWRITTEN = {2: 0x7FD5, 4: 0x7FD5A5A5, 8: 0x7FFDA5A5A5A5A5A5}
marked = [False]  # whether the call under way has asked for an empty tensor


class Unwritten(Exception):
    effect = "unwritten"


def on_tensors(function: Callable[..., Any], framework: str, device: str) -> Callable[..., Any]:
    """It returns a function of NumPy operands."""
    mark_empty_tensors({})
    if framework != "numpy":
        function = (with_jax if framework == "jax" else with_torch)(function, device)

    def call(*operands: Any, **attributes: Any) -> Any:
        marked[0] = False
        result = function(*operands, **attributes)
        for each in (result if isinstance(result, (tuple, list)) else [result]) if marked[0] else ():
            if count_unwritten(each) and not any(map(count_unwritten, operands)):
                raise Unwritten(f"{count_unwritten(each)} of the output's {each.size} elements were not written")
        return result

    return call


def has_interpreted_kernels() -> bool:
    """Triton and PyTorch have such functions of their own, whether or not a backend uses any."""
    kind = getattr(sys.modules.get("triton.runtime.interpreter"), "InterpretedFunction", None)
    kernels = [each for each in gc.get_objects() if type(each) is kind] if kind else []
    return any(each.fn.__module__.partition(".")[0] not in ("triton", "torch") for each in kernels)


def count_unwritten(array: Any) -> int:
    is_float = is_array(array) and array.dtype.kind in "fV" and array.itemsize in UNWRITTEN
    return int(np.count_nonzero(array.view(f"u{array.itemsize}") == UNWRITTEN[array.itemsize])) if is_float else 0


def mark_empty_tensors(namespace: dict[str, Any]) -> None:
    """Memory that was just freed often holds the right answer. Numba knows NumPy's functions by their identity."""
    torch = sys.modules.get("torch")
    makers = [] if "numba" in sys.modules else [(np, "empty"), (np, "empty_like")]
    makers += (
        [(torch, "empty"), (torch, "empty_like"), (torch, "empty_strided"), (torch.Tensor, "new_empty")]
        if torch
        else []
    )
    for owner, name in makers:
        make = getattr(owner, name)
        if not hasattr(make, "marks"):
            setattr(owner, name, marking(make))
            namespace.update({key: getattr(owner, name) for key, each in namespace.items() if each is make})


def marking(make: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(make)
    def made(*arguments: Any, **options: Any) -> Any:
        tensor = make(*arguments, **options)
        if is_array(tensor):
            if tensor.dtype.kind in "fiuV" and tensor.itemsize in (1, 2, 4, 8) and not tensor.dtype.names:
                tensor.view(f"i{tensor.itemsize}").fill(UNWRITTEN.get(tensor.itemsize, 0x55))
        elif type(tensor).__module__.startswith("torch"):
            torch = sys.modules["torch"]
            if torch.compiler.is_compiling() or type(tensor) is not torch.Tensor or tensor.is_complex():
                return tensor
            if tensor.layout is torch.strided and tensor.dtype is not torch.bool and not tensor.is_quantized:
                bits = tensor.detach().view(getattr(torch, f"int{8 * tensor.itemsize}"))
                bits.fill_(UNWRITTEN.get(tensor.itemsize, 0x55))
        marked[0] = True
        return tensor

    made.marks = True  # type: ignore[attr-defined]
    return made


def with_jax(function: Callable[..., Any], device: str) -> Callable[..., Any]:
    import jax

    def call(*operands: Any, **attributes: Any) -> Any:
        given = [jax.device_put(each, jax.devices(device)[0]) if is_array(each) else each for each in operands]
        return jax.tree.map(np.asarray, function(*given, **attributes))

    return call


def with_torch(function: Callable[..., Any], device: str) -> Callable[..., Any]:
    def call(*operands: Any, **attributes: Any) -> Any:
        tensors = {id(each): to_torch(each, device) for each in operands if is_array(each)}
        result = function(*[tensors.get(id(each), each) for each in operands], **attributes)
        for each in filter(is_array, operands if device != "cpu" else ()):
            each[...] = from_torch(tensors[id(each)])  # so that a change to an operand shows
        return tuple(map(from_torch, result)) if isinstance(result, (tuple, list)) else from_torch(result)

    return call


def is_array(given: Any) -> bool:
    return isinstance(given, np.ndarray)


# PyTorch and NumPy do not know each other's bfloat16 and float8, so their bits cross as integers.
def to_torch(array: Any, device: str = "cpu") -> Any:
    """With the array's strides and, on the CPU, its memory."""
    import torch

    is_known = array.dtype.isbuiltin == 1
    tensor = torch.from_numpy(array if is_known else array.view(f"i{array.itemsize}"))
    tensor = tensor if is_known else tensor.view(getattr(torch, array.dtype.name))
    if device == "cpu" or not array.size:
        return tensor.to(device)
    span, offset = tensor.untyped_storage().nbytes() // array.itemsize, array.ctypes.data % 64 // array.itemsize
    moved = torch.zeros(offset + span + array.size, dtype=tensor.dtype, device=device)  # room to read it as contiguous
    moved[offset : offset + span] = tensor.as_strided((span,), (1,))
    return moved.as_strided(tensor.shape, tensor.stride(), offset)


def from_torch(tensor: Any) -> Any:
    import torch

    if not isinstance(tensor, torch.Tensor):
        return tensor
    name = str(tensor.dtype).partition(".")[2]
    if hasattr(np, name):
        return tensor.numpy(force=True)
    import ml_dtypes

    bits = tensor.detach().view(getattr(torch, f"int{8 * tensor.itemsize}"))
    return bits.numpy(force=True).view(getattr(ml_dtypes, name))
