"""Buffers in a library's fenced memory, with canaries beside them and poison in them."""

from __future__ import annotations

import functools
import operator
from typing import Any, Callable, Sequence

import numpy as np

MARGIN = 256
POISONS = (0xA5, 0x5A)
FIRST_POISON = bytes(POISONS[:1])
SMALL_BYTES = 1 << 14


class Fault(Exception):
    """An access to a fence, or outside a WASM module's memory. Its argument is the address, if that is known."""


class Misbehaviour(Exception):
    def __init__(self, effect: str, text: str, origin: str = "") -> None:
        super().__init__(text)
        self.effect, self.origin = effect, origin


class Buffer:
    """`size` bytes, `shift` bytes into a zone; or as near to its end as `slack` and `alignment` let them be."""

    def __init__(
        self,
        library: Any,
        zone: int,
        name: str,
        size: int,
        at_end: bool = True,
        alignment: int = 1,
        slack: int = 0,
        shift: int = 0,
    ) -> None:
        if size + alignment + slack + shift > library.capacity:
            raise MemoryError(f"{name} has {size:,} bytes, and there is room for {library.capacity:,}")
        first, last = library.zone(zone)
        start = (last - size - slack) // alignment * alignment if at_end else first + shift
        low, high = max(first, start - MARGIN), min(last, start + size + slack + MARGIN)
        self.name, self.size, self.address = name, size, library.address + start
        self.reach = library.reach(zone)
        self.bytes, self.padded = library.memory[start : start + size], np.frombuffer(library.memory[low:high], "u1")
        self.before, self.after = library.memory[low:start], library.memory[start + size : high]
        self.poisoned_with: int | None = None
        self.canaries = (b"", b"")

    def poison(self, byte: int) -> None:
        self.padded.fill(byte)
        if byte != self.poisoned_with:
            self.poisoned_with, self.canaries = byte, (self.before.tobytes(), self.after.tobytes())

    def check_canaries(self) -> None:
        if self.poisoned_with is None:
            return
        if self.after.tobytes() != self.canaries[1]:
            raise Misbehaviour("out-of-bounds", f"it wrote past the end of {self.name}", "canary")
        if self.before.tobytes() != self.canaries[0]:
            raise Misbehaviour("out-of-bounds", f"it wrote before the start of {self.name}", "canary")


@functools.lru_cache(maxsize=None)
def dtype_called(name: str) -> Any:
    if name == "bfloat16":
        import ml_dtypes  # noqa: F401  (teaches NumPy the name)
    return np.dtype(name)


def size_of(dtype: Any, shape: Sequence[int]) -> int:
    return functools.reduce(operator.mul, shape, int(dtype.itemsize))


def guarded_call(function: Callable[..., Any], arguments: Sequence[Any], buffers: Sequence[Buffer]) -> Any:
    """The kernel's status. Raises Misbehaviour if it touched a fence, or the canaries of a poisoned buffer."""
    try:
        status = function(*arguments)
    except Fault as fault:
        raise out_of_bounds(fault, buffers) from None
    for buffer in buffers:
        buffer.check_canaries()
    return status


def out_of_bounds(fault: Fault, buffers: Sequence[Buffer]) -> Misbehaviour:
    address = fault.args[0]
    for buffer in buffers:
        if address is not None and address in buffer.reach:
            side = "before the start" if address < buffer.address else "past the end"
            return Misbehaviour("out-of-bounds", f"it read or wrote {side} of {buffer.name}")
    return Misbehaviour("out-of-bounds", "it read or wrote outside its buffers")


def holds_poison(result: Any) -> bool:
    """Whether elements may be unwritten. If so, a second call on the other poison settles it."""
    poison = FIRST_POISON * result.itemsize
    if result.nbytes <= SMALL_BYTES:
        return poison in result.tobytes()
    data = result.reshape(-1)
    # Most large 8- and 16-bit results hold the poison by right, somewhere. So look for a run of it, or at either end.
    words = data.view("u1")[: result.nbytes // 8 * 8].view("u4" if result.itemsize == 4 else "u8")
    ends = data[:8].tobytes() + data[-8:].tobytes()
    return poison in ends or bool((words == np.frombuffer(poison * 8, words.dtype)[0]).any())


def results_differ(first: Any, second: Any) -> bool:
    """Of one call, made on each poison in turn. Raises Misbehaviour if it is since elements were left unwritten."""
    if first.tobytes() == second.tobytes():
        return False
    unwritten = np.ones(first.size, bool)
    for result, byte in zip((first, second), POISONS):
        unwritten &= result.reshape(-1).view(f"u{result.itemsize}") == int.from_bytes([byte] * result.itemsize, "big")
    if unwritten.any():
        count, index = unwritten.sum(), unwritten.argmax()
        raise Misbehaviour("unwritten", f"it left {count} of {first.size} elements unwritten, from index {index}")
    return True
