"""What a shared library, an emulated one and a WASM module have in common: memory for their buffers.

That memory is divided into zones, one for each buffer, between fences: pages that fault on any access.
"""

from __future__ import annotations

import ctypes
from typing import Any, Callable, Sequence

ZONES, ZONE_BYTES = 6, 160 << 20
FENCE = 1 << 16  # a whole number of pages everywhere, and one page of WASM memory
LIBC = ctypes.CDLL(None, use_errno=True)
OPENED: dict[str, Library] = {}


class Library:
    """Addresses are the library's own: the host's, or offsets into a module's linear memory."""

    shares_memory: bool  # whether it can read the host's arrays where they lie
    pointer: str  # the dtype of an address

    def __init__(self, host: int, address: int, size: int) -> None:
        self.host, self.address, self.zone_bytes = host, address, size // ZONES // FENCE * FENCE
        self.memory = memoryview((ctypes.c_char * size).from_address(host)).cast("B")
        self.capacity = self.zone_bytes - 3 * FENCE
        self.prepared: dict[Any, Any] = {}  # for callers: what lives as long as this memory
        self.flags: dict[str, str] = {}
        self.versions: dict[str, str] = {}
        self.cpu_features: list[str] | None = None  # where they are not the host's
        self.raise_fences()

    def zone(self, index: int) -> tuple[int, int]:
        """The offsets of its start and end. A fence lies on either side, and a wall between two zones' fences."""
        return index * self.zone_bytes + FENCE, (index + 1) * self.zone_bytes - 2 * FENCE

    def reach(self, index: int) -> range:
        """The addresses of a zone and its fences."""
        first, last = self.zone(index)
        return range(self.address + first - FENCE, self.address + last + FENCE)

    def raise_fences(self) -> None:
        for first, last in map(self.zone, range(ZONES)):
            self.protect(first - FENCE, FENCE, 0)
            self.protect(last, 2 * FENCE, 0)

    def protect(self, offset: int, size: int, access: int) -> None:
        if LIBC.mprotect(ctypes.c_void_p(self.host + offset), ctypes.c_size_t(size), access):
            raise OSError(ctypes.get_errno(), "cannot set up guard pages")

    def is_fence(self, address: int) -> bool:
        offset = address - self.address
        return 0 <= offset < len(self.memory) and offset % self.zone_bytes < self.zone_bytes - FENCE

    def has(self, symbol: str) -> bool:
        raise NotImplementedError

    def function(self, symbol: str, parameters: Sequence[str], returns: str | None) -> Callable[..., Any]:
        """Types are the names of dtypes. A float is passed as its bits, so that nothing rounds or flushes it."""
        raise NotImplementedError
