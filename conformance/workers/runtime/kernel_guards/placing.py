"""A call's buffers in one of its two places, on which any number of kernels are run in turn."""

from __future__ import annotations

import struct
from typing import Any, Callable, Iterator, Sequence

import numpy as np

from .buffer import POISONS, Buffer, Fault, Misbehaviour, out_of_bounds
from .declaration import RETURNED, Kernel, Pointer, Record, Scalar
from .library import Library
from .strides import spread_out

VECTOR_BYTES = 64
SMALL_INPUT_BYTES = 1 << 16  # larger ones are checked after all the kernels, and only if that fails after each
HOLDS: Any = bytes.startswith  # `==` would copy a view, or compare a byte at a time
CONTROLS = "floating-point controls"  # among the names of what a kernel changed


class Ending:
    """Of one run. `outcome` is the results or an exception, and `written` the bytes in and beside the outputs."""

    def __init__(
        self, outcome: Any, status: Any = NotImplemented, written: Sequence[bytes] = (), changed: Any = ()
    ) -> None:
        self.outcome, self.status, self.written, self.changed = outcome, status, written, frozenset(changed)
        self.has_strayed = isinstance(outcome, Misbehaviour)
        self.is_plain = not (self.has_strayed or changed)

    def is_like(self, other: Ending) -> bool:
        if self.has_strayed and other.has_strayed:
            return bool(self.outcome.args == other.outcome.args)
        return (self.status, self.changed, self.written) == (other.status, other.changed, other.written)


class Guards:
    """What a manifest says of all its kernels. `spread` limits the tensors whose rows are set apart."""

    def __init__(self, over_read: int = 0, alignment: int = 1, success: int = 0, spread: Any = None) -> None:
        self.over_read, self.alignment, self.success, self.spread = over_read, alignment, success, spread


class Placing:
    """For calls of one signature: at the start of their zones, or at the end.

    A tensor with an offset lies that far from either. An output follows the first operand only at the start, so that
    the two are aligned alike in one run and differently in the other. Rows are set apart at the end or, in a call
    with an offset, at the start.
    """

    def __init__(
        self,
        kernel: Kernel,
        opened: Callable[[], Library],
        guards: Guards,
        given: dict[str, Any],
        sizes: dict[str, Any],
        at_end: bool,
    ) -> None:
        self.kernel, self.opened, self.guards = kernel, opened, guards
        self.at_end, self.poison = at_end, POISONS[at_end]
        self.shapes = {name: given[name].shape for name in kernel.tensors}
        self.shapes.update(zip(kernel.results.values(), map(tuple, sizes["shapes"])))
        self.offsets = {name: given[name].ctypes.data % VECTOR_BYTES // given[name].itemsize for name in kernel.tensors}
        self.numbers = {"bytes": sizes["numbers"].get("n", 0) * kernel.itemsize, **sizes["numbers"]}
        self.library: Any = None

    def lay_out(self) -> None:
        kernel, guards, library = self.kernel, self.guards, self.library
        self.buffers: dict[Any, Buffer] = {}
        self.tensors: dict[str, Any] = {}
        self.strides: dict[str, Sequence[int]] = {}  # in bytes
        is_spread = self.at_end != any(self.offsets.values())
        for each in kernel.parameters:
            zone = len(self.buffers)
            if isinstance(each, Record):
                self.buffers[each] = Buffer(
                    library, zone, each.name, each.size, self.at_end, each.alignment, guards.over_read
                )
            elif isinstance(each, Pointer) and each.name in self.shapes:
                name, shape, dtype = each.name, self.shapes[each.name], kernel.types[each.name]
                unit = max(guards.alignment, dtype.itemsize)
                spacing = each.spacing if is_spread and (guards.spread is None or name in guards.spread) else ()
                stored = spread_out(shape, each.order, spacing, zone, unit, dtype.itemsize, library.capacity)
                shift = self.offsets.get(name, self.offsets[kernel.tensors[0]]) * dtype.itemsize // unit * unit
                slack = guards.over_read + shift if name in kernel.tensors else 0
                buffer = Buffer(library, zone, name, stored.span * dtype.itemsize, self.at_end, unit, slack, shift)
                self.buffers[name], self.strides[name] = buffer, [size * dtype.itemsize for size in stored.strides]
                self.tensors[name] = np.ndarray(shape, dtype, buffer.bytes, 0, self.strides[name])
                for alias in [name, *(key for key, holder in kernel.results.items() if holder == name)]:
                    self.numbers.update({f"{alias}_stride": stored.stride, f"{alias}_step": stored.step})
        written = [name for name in kernel.results.values() if name != RETURNED]
        self.outputs = [self.buffers[name].padded.data for name in written]
        self.inputs = [each.padded.data for key, each in self.buffers.items() if key not in written]
        self.functions: dict[int, Callable[..., Any]] = {}

    def fill(self, values: dict[str, Any]) -> None:
        """A module that has trapped is loaded afresh."""
        if self.library is not self.opened():
            self.library = self.opened()
            self.lay_out()
        self.values = values = {**self.numbers, **values}
        self.arguments = []
        for buffer in self.buffers.values():
            buffer.poison(self.poison)
        for each in self.kernel.parameters:
            if isinstance(each, Scalar):
                self.arguments.append(each.argument(values))
            elif isinstance(each, Record):
                self.buffers[each].bytes[:] = each.packed(values)
                self.arguments.append(self.buffers[each].address)
            else:
                if each.name in self.kernel.tensors or each.initial is not None:
                    self.tensors[each.name][...] = values[each.name] if each.initial is None else each.initial
                self.arguments.append(self.buffers[self.kernel.results.get(each.name, each.name)].address)
        self.before = [each.tobytes() for each in self.inputs]

    def run(
        self, values: dict[str, Any], members: Sequence[int], controls: Any, progress: Any, is_careful: bool = False
    ) -> tuple[list[Ending], list[int]]:
        """The distinct endings, and which of them each kernel had."""
        endings: list[Ending] = []
        blanks: list[bytes] = []
        chosen, last, is_filled = [], 0, False
        for turn, member in enumerate(members, self.at_end * len(members)):
            progress[1] = turn
            if is_filled:
                for output, blank in zip(self.outputs, blanks):
                    output[:] = blank
            else:
                self.fill(values)
                blanks += [each.tobytes() for each in self.outputs] if len(members) > 1 and not blanks else []
                is_careful = is_careful or len(members) == 1 or sum(map(len, self.before)) <= SMALL_INPUT_BYTES
                watched = self.before if is_careful else ()
            try:
                status = (self.functions.get(member) or self.function(member))(*self.arguments)
            except (Fault, Misbehaviour) as error:
                controls.undo()
                is_filled = False
                ending = Ending(out_of_bounds(error, list(self.buffers.values())) if type(error) is Fault else error)
            else:
                has_changed_controls = controls.undo()
                status = struct.pack("d", status) if type(status) is float else status  # a NaN is not equal to itself
                is_filled = all(map(HOLDS, watched, self.inputs))
                if endings and is_filled and not has_changed_controls:
                    last = self.repeated(endings, last, status)
                    if last >= 0:
                        chosen.append(last)
                        continue
                ending = self.ending(status, has_changed_controls, is_filled)
            last = next((at for at, each in enumerate(endings) if each.is_like(ending)), len(endings))
            endings += [ending] * (last == len(endings))
            chosen.append(last)
        if is_careful or (all(map(HOLDS, self.before, self.inputs)) and not any(e.has_strayed for e in endings)):
            return endings, chosen
        return self.run(values, members, controls, progress, is_careful=True)

    def repeated(self, endings: list[Ending], likeliest: int, status: Any) -> int:
        """Which of them the outputs hold now, or -1."""
        for at in (likeliest, *range(len(endings))):
            each = endings[at]
            if each.is_plain and each.status == status and all(map(HOLDS, each.written, self.outputs)):
                return at
        return -1

    def function(self, member: int) -> Callable[..., Any]:
        self.functions[member] = self.kernel.function(self.library, member)
        return self.functions[member]

    def ending(self, status: Any, has_changed_controls: bool, has_kept_inputs: bool) -> Ending:
        kernel, written = self.kernel, [each.tobytes() for each in self.outputs]
        try:
            for buffer in self.buffers.values():
                buffer.check_canaries()
            results = tuple(self.results(status, iter(written)))
        except Misbehaviour as error:
            return Ending(error)
        changed = {CONTROLS} if has_changed_controls else set()
        for key, buffer in self.buffers.items() if not has_kept_inputs else ():
            if isinstance(key, Record):
                changed |= key.changed_names(key.packed(self.values), buffer.bytes) & set(kernel.numbers)
            elif key not in kernel.results.values():
                self.check_gaps(key)
                changed |= {key} if self.tensors[key].tobytes() != self.values[key].tobytes() else set()
        if kernel.returns and RETURNED not in kernel.results and status != self.guards.success:
            refusal = RuntimeError(f"{kernel.symbols[0]} returned the status {status}")
            vars(refusal)["origin"] = "status"
            return Ending(refusal, status, written, changed)
        return Ending(results, status, written, changed)

    def results(self, status: Any, written: Iterator[bytes]) -> Iterator[Any]:
        for name, dtype in zip(self.kernel.results.values(), self.kernel.widened):
            if name == RETURNED:
                value = struct.unpack("d", status)[0] if isinstance(status, bytes) else status
                yield np.full(self.shapes[name], value, self.kernel.returns).astype(dtype)
                continue
            self.check_gaps(name)
            start = len(self.buffers[name].before)
            yield np.ndarray(self.shapes[name], self.kernel.types[name], next(written), start, self.strides[name])

    def check_gaps(self, name: str) -> None:
        buffer, tensor = self.buffers[name], self.tensors[name]
        if buffer.size > tensor.nbytes:
            rest = np.frombuffer(buffer.bytes, np.uint8).copy()
            np.ndarray((*tensor.shape, tensor.itemsize), np.uint8, rest, 0, (*self.strides[name], 1)).fill(self.poison)
            if (rest != self.poison).any():
                raise Misbehaviour("out-of-bounds", f"it wrote between the elements of {name}", "canary")
