"""One call, from the words of a command line."""

import os
import re

import numpy as np

from conformance import limits
from conformance.errors import ConformanceError, suggestion
from conformance.model.case import Case, operand
from conformance.model.layout import CONTIGUOUS, Layout
from conformance.model.literal import format_operand
from conformance.names import DTYPES
from conformance.spec.calls import parse_call
from conformance.spec.op import Spec

_NAMED = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)


def read_call(spec: Spec, words: list[str]) -> Case:
    """Operands, and then attributes, come in the spec's order or by name."""
    names = [*spec.names, *spec.attributes]
    signature = f"{spec.op}({', '.join([*spec.names, *(f'{name}=' for name in spec.attributes)])})"
    matches = [None if os.path.isfile(word) else _NAMED.fullmatch(word) for word in words]
    positional = [word for word, match in zip(words, matches, strict=True) if not match]
    if len(positional) > len(names):
        hint = 'Put quotes around a tensor, as in "int32 [1, 2]"'
        raise ConformanceError(f"{len(positional)} operands are too many for {signature}. {hint}")
    given = dict(zip(names, positional, strict=False))
    for name, text in (match.groups() for match in matches if match):
        if name not in names:
            raise ConformanceError(f"{signature} has no '{name}'. {suggestion(name, names)}")
        if name in given:
            raise ConformanceError(f"{signature}: {name} is given twice")
        given[name] = text
    attributes = {name: given.pop(name) for name in spec.attributes if name in given}
    operands = {name: _npy_text(text) if text.lower().endswith(".npy") else text for name, text in given.items()}
    try:
        return parse_call(spec, operands, attributes)
    except ValueError as error:
        raise ConformanceError(f"{signature}: {error}") from None


def _npy_text(path: str) -> str:
    try:
        # A mapping reads only the header, and refuses the object arrays that would need unpickling.
        values = np.lib.format.open_memmap(path, mode="r")
    except OSError as error:
        raise ConformanceError(f"{path}: cannot be read: {error.strerror}") from None
    except Exception as error:  # a damaged header fails in NumPy's parser in many ways
        raise ConformanceError(f"{path}: not a whole .npy file of numbers: {str(error)[:200]}") from None
    if values.dtype.name not in DTYPES:
        raise ConformanceError(f"{path}: its dtype is {values.dtype}, and ops take {', '.join(DTYPES)}")
    if values.size > limits.TENSOR_ELEMENTS:
        raise ConformanceError(f"{path}: {values.size:,} elements are past the limit of {limits.TENSOR_ELEMENTS:,}")
    # Column-major order is all that the format keeps of an array's strides.
    layout = CONTIGUOUS if values.flags.c_contiguous else Layout(order=tuple(reversed(range(values.ndim))))
    return format_operand(operand("tensor", np.array(values, values.dtype.newbyteorder("="), order="C")[None], layout))
