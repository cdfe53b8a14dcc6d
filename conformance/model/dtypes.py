"""The dtypes and their limits."""

from dataclasses import dataclass
from typing import Any, Literal

import ml_dtypes
import numpy as np
import numpy.typing as npt

from conformance.names import DTYPES

Array = npt.NDArray[Any]
Kind = Literal["bool", "integer", "floating"]


@dataclass(frozen=True, eq=False, repr=False)
class DType:
    name: str
    kind: Kind
    numpy: np.dtype[Any]
    bits: np.dtype[Any]  # the unsigned integer of the same width
    lowest: Any  # the finite limits, as Python numbers
    highest: Any
    precision: int = 0  # significant bits of a float
    smallest_normal: float = 0.0
    has_infinity: bool = False

    @property
    def is_float(self) -> bool:
        return self.kind == "floating"

    @property
    def size(self) -> int:
        return self.numpy.itemsize

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return named, (self.name,)


def _describe(name: str) -> DType:
    dtype = np.dtype(getattr(ml_dtypes, name, name))
    bits = np.dtype(f"u{dtype.itemsize}")
    if name == "bool":
        return DType(name, "bool", dtype, bits, False, True)
    if "int" in name:
        return DType(name, "integer", dtype, bits, np.iinfo(dtype).min, np.iinfo(dtype).max)
    info = ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]
    highest, normal = float(info.max), float(info.smallest_normal)
    has_infinity = bool(np.isinf(np.array(np.inf, dtype)))
    return DType(name, "floating", dtype, bits, -highest, highest, info.nmant + 1, normal, has_infinity)


BY_NAME = {name: _describe(name) for name in DTYPES}
_BY_NUMPY = {dtype.numpy: dtype for dtype in BY_NAME.values()}

BOOL, INT64, UINT64 = BY_NAME["bool"], BY_NAME["int64"], BY_NAME["uint64"]
FLOAT32, FLOAT64 = BY_NAME["float32"], BY_NAME["float64"]


def named(name: str) -> DType:
    return BY_NAME[name]


def dtype_of(values: Array) -> DType:
    return _BY_NUMPY[values.dtype]


def bits_of(values: Array) -> Array:
    """The same memory as unsigned integers, which compare exactly."""
    return values.view(_BY_NUMPY[values.dtype].bits)
