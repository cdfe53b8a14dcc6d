"""A SIGSEGV handler in Python, which Python's own `signal` cannot give: it must run before the instruction is retried.

This rests on the layout of two structs of Linux's C libraries on the machines below. Anywhere else there is no handler,
and an access to a fence is a crash. tests/test_private_interfaces.py checks the layout.
"""

from __future__ import annotations

import ctypes
import os
import platform
import signal
import struct
import sys
from typing import Any, Callable

from .library import LIBC

MACHINES = ("x86_64", "aarch64")
SIGACTION = struct.Struct("P128xiP")  # the handler, the mask, the flags and the restorer
SA_SIGINFO, ADDRESS_OFFSET = 4, 16  # the second is that of si_addr


def catch_segmentation_faults(mend: Callable[[int], bool]) -> Any:
    """`mend` gets the address, and says whether the access can go on. What is returned must be kept."""
    if sys.platform != "linux" or platform.machine() not in MACHINES:
        return None
    earlier = ctypes.create_string_buffer(256)

    def on_fault(number: int, details: int, context: int) -> None:
        if not mend(ctypes.c_uint64.from_address(details + ADDRESS_OFFSET).value):
            LIBC.sigaction(number, earlier, None)
            os.kill(os.getpid(), number)

    handler = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(on_fault)
    LIBC.sigaction(signal.SIGSEGV, SIGACTION.pack(ctypes.cast(handler, ctypes.c_void_p).value, SA_SIGINFO, 0), earlier)
    return handler
