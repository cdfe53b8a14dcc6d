"""Trace PyTorch code. Each operator is seen as it is dispatched, and PyTorch decomposes those that are no step of ours.

The function runs on real tensors, whose values mean nothing. Beside each storage lie the numbers of its elements, so
PyTorch's own strides say what each view holds.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch._decomp import decomposition_table
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from conformance.model.dtypes import Array, DType
from conformance.trace.tensor import Tensor, Untraceable, check_size, concrete, constant, with_known
from conformance.trace.torch_operators import dtype_of, step_of
from conformance.workers.runtime.framework_tensors import from_torch, to_torch

_MOVING = ("cat", "stack", "clone", "flip", "roll", "repeat", "tril", "triu")


class _Recorder(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        # By address. The storage is kept, so that no other takes its address.
        self._storages: dict[int, tuple[Any, DType, Array]] = {}

    def tensor(self, real: torch.Tensor) -> Tensor:
        """A view, through which it can be written too."""
        storage, dtype = real.untyped_storage(), dtype_of(real.dtype)
        if storage.data_ptr() not in self._storages:  # a parameter, or some other constant
            whole = torch.empty(0, dtype=real.dtype).set_(storage)
            self._storages[storage.data_ptr()] = storage, dtype, constant(from_torch(whole)).ids
        _, stored, ids = self._storages[storage.data_ptr()]
        if stored is not dtype and real.numel():
            raise Untraceable("no bundled op reads bits as another dtype")
        strides = [each * ids.itemsize for each in real.stride()]
        return Tensor(dtype, np.lib.stride_tricks.as_strided(ids[real.storage_offset() :], real.shape, strides))

    def hold(self, real: torch.Tensor, tensor: Tensor) -> None:
        storage, dtype = real.untyped_storage(), dtype_of(real.dtype)
        ids = tensor.astype(dtype).ids
        if storage.data_ptr() not in self._storages:
            self._storages[storage.data_ptr()] = storage, dtype, np.zeros(storage.nbytes() // dtype.size, np.int64)
        self.tensor(real).ids[...] = ids

    def __torch_dispatch__(self, operator: Any, types: Any, given: Any = (), options: Any = None) -> Any:
        name, options = operator.overloadpacket.__name__, options or {}
        if operator.has_kernel_for_dispatch_key(torch.DispatchKey.CompositeImplicitAutograd):
            with self:  # within a decomposition, PyTorch leaves such operators whole
                return operator.decompose(*given, **options)
        if operator.is_view or name == "_unsafe_view" or torch.Tag.inplace_view in operator.tags:
            return operator(*given, **options)
        if torch.Tag.nondeterministic_seeded in operator.tags:
            raise Untraceable(f"{name} is random")
        if name == "copy_":
            self.hold(given[0], self.tensor(given[1]))
            return operator(*given, **options)
        if operator._schema.is_mutable and name != "native_batch_norm":
            return self._in_place(operator, name, given, dict(options))
        _check_size(name, given)
        real = operator(*given, **options)
        reals = [each for each in tree_leaves(real) if isinstance(each, torch.Tensor)]
        arguments = tree_map_only(torch.Tensor, self.tensor, (given, options))
        is_made = name.endswith("_like") or name.startswith("new_")
        is_known = is_made or all(each.known is not None for each in tree_leaves(arguments) if isinstance(each, Tensor))

        def steps() -> list[Tensor]:
            return self._steps(operator, name, arguments, (given, options), reals)

        if not is_known and not reals:
            raise Untraceable("it needs the values of its operands there")
        if is_known and "empty" in name:
            real.zero_()
        has_steps = len(reals) == 1 and not is_made and any(isinstance(each, Tensor) for each in tree_leaves(arguments))
        found = (
            [with_known(from_torch(e), (lambda: steps()[0]) if has_steps else None) for e in reals]
            if is_known
            else steps()
        )
        for each, tensor in zip(reals, found, strict=True):
            self.hold(each, tensor)
        return real

    def _in_place(self, operator: Any, name: str, given: Any, options: dict[str, Any]) -> Any:
        target = options.pop("out") if "out" in options else given[0]
        with self:
            found = getattr(torch.ops.aten, name.removesuffix("_"))(*given, **options)
            return target.resize_(found.shape).copy_(found) if not target.numel() else target.copy_(found)

    def _steps(self, operator: Any, name: str, traced: Any, real: Any, results: list[torch.Tensor]) -> list[Tensor]:
        if name in _MOVING and operator.namespace == "aten":
            dtype = dtype_of(results[0].dtype)
            given, options = tree_map_only(Tensor, lambda each: torch.from_numpy(each.astype(dtype).ids), traced)
            return [Tensor(dtype, operator(*given, **options).numpy())]
        if operator.namespace == "aten" and (found := step_of(operator, name, traced, real, results)):
            return found
        if (parts := decomposition_table.get(operator) or getattr(operator, "impl_aten", None)) is None:
            raise Untraceable(f"no bundled op does what {operator.namespace}.{name} does")
        with self:
            whole = parts(*real[0], **real[1])
        return [self.tensor(each) for each in tree_leaves(whole) if isinstance(each, torch.Tensor)]


class _Unseen(TorchFunctionMode):
    """These read values without any operator."""

    def __init__(self, recorder: _Recorder) -> None:
        self._recorder = recorder

    def __torch_function__(self, function: Any, types: Any, given: Any = (), options: Any = None) -> Any:
        if function is torch.nn.functional.one_hot:
            return _one_hot(*given, **options or {})
        if getattr(function, "__name__", "") in ("numpy", "tolist", "__array__"):
            concrete(self._recorder.tensor(given[0]))
        return function(*given, **options or {})


def _one_hot(tensor: torch.Tensor, num_classes: int = -1) -> torch.Tensor:
    return (tensor[..., None] == torch.arange(num_classes if num_classes > 0 else int(tensor.max()) + 1)).long()


def _check_size(name: str, given: Any) -> None:
    """Before memory is taken for the result."""
    shapes = [each.shape for each in given if isinstance(each, torch.Tensor)]
    if name.endswith("mm"):
        check_size([*shapes[-2][:-1], shapes[-1][-1]])
    elif shapes[1:] and "conv" not in name:
        check_size([max(sizes) for sizes in zip(*([1] * (32 - len(each)) + [*each] for each in shapes), strict=True)])
    for each in given:
        if isinstance(each, list) and all(type(size) is int for size in each):
            check_size([*each, math.prod(shapes[0]) if name == "repeat" else 1])
    check_size([given[0]] * 2 if name == "eye" else ())


@contextmanager
def _alone() -> Iterator[None]:
    """The run's processes are forks, in which PyTorch's threads would never answer."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.no_grad():
            yield
    finally:
        torch.set_num_threads(threads)


def traced(function: Callable[..., Any], operands: Sequence[Tensor], samples: Sequence[Array]) -> list[Tensor]:
    recorder, reals = _Recorder(), [to_torch(np.array(each)) for each in samples]
    for real, tensor in zip(reals, operands, strict=True):
        recorder.hold(real, tensor)
    with _alone():
        with sdpa_kernel(SDPBackend.MATH), recorder, _Unseen(recorder):
            found = function(*reals)
        return list(map(recorder.tensor, found if isinstance(found, list | tuple) else [found]))


def called(function: Callable[..., Any], operands: Sequence[Array]) -> Any:
    with _alone():
        found = function(*(to_torch(np.array(each)) for each in operands))
        return tuple(map(from_torch, found)) if isinstance(found, list | tuple) else from_torch(found)
