"""Operands as Python source, exact to the bit."""

import base64
import keyword
import math
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.case import Operand
from conformance.model.dtypes import Array, DType, dtype_of
from conformance.model.layout import CONTIGUOUS, placement
from conformance.model.literal import format_bits, format_values, shortest_pattern

_LONGEST_LIST = 80


@dataclass(frozen=True)
class Call:
    """All in source."""

    function: str
    operands: list[tuple[str, str]]  # each one's name and value
    keywords: list[str]

    @property
    def with_names(self) -> str:
        return f"{self.function}({', '.join([*(name for name, _ in self.operands), *self.keywords])})"

    @property
    def with_values(self) -> str:
        return f"{self.function}({', '.join([*(value for _, value in self.operands), *self.keywords])})"


def operand_source(given: Operand, buffer: str = "") -> str:
    """Of the first call. `buffer` is the name of one that it shares."""
    if given.form == "omitted":
        return "None"
    if given.form == "scalar":
        return (
            f"{array_source(given.data[0, ...])}.item()"
            if exact.has_payload(given.data).any()
            else _numbers(given.data[:1])[0]
        )
    values = array_source(given.data[0, ...])
    if given.layout is CONTIGUOUS and not buffer:
        return values
    strides, first, length = placement(given.layout, given.shape)
    buffer = buffer or f"new_buffer({(length + given.size) * given.data.itemsize})"  # room to read it as if contiguous
    return f"laid_out({buffer}, {values}, strides={strides}, first={first})"


def array_source(values: Array, may_flush: bool = False) -> str:
    """`may_flush`: it may run with flush-to-zero on, which would lose a subnormal that is written in decimal."""
    dtype = dtype_source(dtype_of(values))
    pattern = values.reshape(-1) if values.size <= 8 else shortest_pattern(values)
    if len(pattern) > _LONGEST_LIST:
        packed = base64.b64encode(zlib.compress(pattern.tobytes())).decode()
        flat = f"np.frombuffer(zlib.decompress(base64.b64decode({packed!r})), {dtype})"
    elif exact.has_payload(pattern).any() or (may_flush and exact.is_subnormal(pattern).any()):
        flat = f"np.array([{', '.join(format_bits(pattern))}], np.{dtype_of(values).bits.name}).view({dtype})"
    elif not values.shape:
        return f"np.array({_numbers(pattern)[0]}, {dtype})"
    else:
        flat = f"np.array([{', '.join(_numbers(pattern))}], {dtype})"
    if len(pattern) < values.size or len(pattern) > _LONGEST_LIST:
        return f"np.resize({flat}, {values.shape})"
    return flat if values.ndim == 1 else f"{flat}.reshape({values.shape})"


def dtype_source(dtype: DType) -> str:
    module = "np" if hasattr(np, dtype.name) else "ml_dtypes"
    return "np.bool_" if dtype.kind == "bool" else f"{module}.{dtype.name}"


def attribute_source(value: Any) -> str:
    return f"np.dtype({dtype_source(value)})" if isinstance(value, DType) else repr(value)


def _numbers(values: Array) -> list[str]:
    if not exact.is_float(values):
        return [repr(value) for value in values.tolist()]
    words = format_values(values)
    return [
        word if math.isfinite(float(word)) else word.replace("nan", "np.nan").replace("inf", "np.inf") for word in words
    ]


def keyword_sources(values: dict[str, str]) -> list[str]:
    return [
        f"{name}={value}" if name.isidentifier() and not keyword.iskeyword(name) else f"**{{{name!r}: {value}}}"
        for name, value in values.items()
    ]
