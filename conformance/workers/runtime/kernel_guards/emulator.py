"""The host's end of backends/emulator/caller.c: a library in qemu-user, which is called as one of ctypes is.

Workers and reproducers both use it.
"""

from __future__ import annotations

import ctypes
import mmap
import os
import signal
import struct
import subprocess
from typing import Any, Sequence

from .buffer import Fault, Misbehaviour
from .library import FENCE, LIBC

FLOATS, INTEGERS = 8, 24
CALL = struct.Struct(f"<5Q{FLOATS}Q{INTEGERS}Q")
ENDING = struct.Struct("<16x4Q")  # the result, whether it faulted, whether it changed the controls, a float result
TEXT = 1024  # where a name goes, in the first page
WORD = (1 << 64) - 1
BOX = 0xFFFFFFFF << 32  # RISC-V takes a narrow float for NaN unless the rest of its register is ones
RTLD_NOW = 2


class Emulator:
    """`memory` is shared with the guest, in which it lies at `address`."""

    def __init__(self, command: Sequence[str], path: str, size: int) -> None:
        descriptor = LIBC.memfd_create(b"guest", 0)
        os.ftruncate(descriptor, FENCE + size)
        self.mapping = mmap.mmap(descriptor, 0)
        (requests, self.requests), (self.replies, replies) = os.pipe(), os.pipe()
        theirs = (descriptor, requests, replies)
        self.process = subprocess.Popen([*command, *map(str, theirs)], pass_fds=theirs)
        for each in theirs:
            os.close(each)
        if not os.read(self.replies, 1):
            raise OSError(f"{os.path.basename(command[0])} exited with status {self.process.wait()}")
        self.dlsym, _, self.first_page = struct.unpack_from("<3Q", self.mapping)
        self.memory, self.address = memoryview(self.mapping)[FENCE:], self.first_page + FENCE
        self.handle = self.call(self.found("dlopen"), [self.text(path), RTLD_NOW], keeps_controls=True)[0]
        if not self.handle:
            self.call(self.found("strncpy"), [self.first_page + TEXT, self.call(self.found("dlerror"), [])[0], TEXT])
            raise OSError(self.mapping[TEXT : 2 * TEXT].partition(b"\0")[0].decode(errors="replace"))

    def __getitem__(self, symbol: str) -> Function:
        address = self.found(symbol, self.handle)
        if not address:
            raise AttributeError(f"undefined symbol: {symbol}")
        return Function(self, address)

    def found(self, symbol: str, handle: int = 0) -> int:
        return self.call(self.dlsym, [handle, self.text(symbol)])[0]

    def text(self, words: str) -> int:
        data = os.fsencode(words) + b"\0"
        self.mapping[TEXT : TEXT + len(data)] = data
        return int(self.first_page + TEXT)

    def protect(self, address: int, size: int, access: int) -> None:
        if self.call(self.found("mprotect"), [address, size, access])[0] & 0xFFFFFFFF:
            raise OSError("cannot set up guard pages")

    def call(
        self,
        function: int,
        integers: Sequence[int],
        floats: Sequence[int] = (),
        returns_float: bool = False,
        keeps_controls: bool = False,
    ) -> tuple[int, int]:
        """The bits of both registers that may hold a result. Raises Fault. If the guest dies, so does this process."""
        registers = (*floats, *[0] * (FLOATS - len(floats)), *integers, *[0] * (INTEGERS - len(integers)))
        CALL.pack_into(self.mapping, 0, function, returns_float, 0, 0, not keeps_controls, *registers)
        os.write(self.requests, b".")
        if not os.read(self.replies, 1):
            end_with(self.process.wait())
        result, has_faulted, has_changed_controls, float_result = ENDING.unpack_from(self.mapping)
        if has_faulted:
            raise Fault(result)
        if has_changed_controls:
            raise Misbehaviour("controls-changed", "it left the floating-point controls changed")
        return result, float_result


class Function:
    """It takes ctypes' numbers, and addresses. `restype` is a type of ctypes, or None."""

    def __init__(self, emulator: Emulator, address: int) -> None:
        self.emulator, self.address = emulator, address
        self.restype: Any = None

    def __call__(self, *arguments: Any) -> Any:
        integers, floats = [], []
        for each in arguments:
            if isinstance(each, int):
                integers.append(each)
            elif isinstance(each, (ctypes.c_float, ctypes.c_double)):
                floats.append(int.from_bytes(bytes(each), "little") | BOX * isinstance(each, ctypes.c_float))
            else:  # RISC-V extends the sign of any 32-bit integer
                integers.append((ctypes.c_int32(each.value) if ctypes.sizeof(each) == 4 else each).value & WORD)
        is_float = self.restype in (ctypes.c_float, ctypes.c_double)
        bits = self.emulator.call(self.address, integers, floats, is_float)[is_float]
        return self.restype and self.restype.from_buffer_copy(bits.to_bytes(8, "little")).value


def end_with(status: int) -> None:
    """As a process that had loaded the library itself would end."""
    if status < 0:
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)
