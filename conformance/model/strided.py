"""Put a tensor in memory with given strides. Reproducers quote this file, so it uses NumPy alone."""

from typing import Any

import numpy as np

# Between and around the elements of an operand, so that a stray read gives the same wrong value every time.
FILLER = 0x5A


def new_buffer(size: int) -> Any:
    """That many bytes, from a 64-byte boundary on."""
    memory = np.full(size + 128, FILLER, np.uint8)
    return memory[-memory.ctypes.data % 64 :][: size + 64]


def laid_out(buffer: Any, values: Any, strides: Any, first: int) -> Any:
    """A view of the buffer that holds the values. The strides and the first one's place count elements."""
    size = values.itemsize
    view: Any = np.ndarray(values.shape, values.dtype, buffer, first * size, [step * size for step in strides])
    view[...] = values
    return view
