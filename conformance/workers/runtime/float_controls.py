"""The floating-point controls of this thread: the rounding mode, and whether subnormals are flushed."""

from __future__ import annotations

import ctypes
from typing import Any, Callable


def symptoms(one: float = 1.0, little: float = 1.7e-16, least: float = 2.3e-308) -> tuple[float, ...]:
    """Sums that each rounding mode gives otherwise, and a product that needs a subnormal to be written and read."""
    return one + little, -one - little, least / 4 * 1e300


class Controls:
    """As they were once the backend was loaded."""

    def __init__(self) -> None:
        self.library, self.saved, self.usual = ctypes.CDLL(None), ctypes.create_string_buffer(256), symptoms()
        self.library.fegetenv(self.saved)

    def undo(self) -> bool:
        """Whether there was a change."""
        if symptoms() == self.usual:
            return False
        self.library.fesetenv(self.saved)
        return True

    def watching(self, function: Callable[..., Any], changes: list[bool]) -> Callable[..., Any]:
        """It notes for each call whether that left them changed, and gives the next call the usual ones."""

        def call(*operands: Any) -> Any:
            try:
                return function(*operands)
            finally:
                changes.append(self.undo())

        return call
