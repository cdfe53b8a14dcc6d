"""ONNX's node test cases of the operators that move, index, order and quantise data, against the reference."""

import numpy as np
import pytest
from onnx_cases import cases_of
from spec_support import BUNDLED, own_dialect

from conformance.model.case import Operand
from conformance.model.dtypes import BY_NAME
from conformance.reference.expectation import RETURN, Reference

PIXELS = {
    ("half_pixel", "round_prefer_floor"): ("centre-down", "centre"),
    ("half_pixel", "round_prefer_ceil"): ("centre", "centre"),
    ("asymmetric", "floor"): ("corner", "corner"),
    ("align_corners", "round_prefer_floor"): ("", "aligned"),
}


# Each takes a case's inputs and attributes, and gives the op, its operands, its attributes and any picks. It gives
# None for a case that the spec has no words for.
def reshape(x, shape, allowzero=0):
    return "reshape", [x], {"shape": tuple(n or x.shape[at] * (not allowzero) for at, n in enumerate(shape.tolist()))}


def sliced(x, starts, ends, axes=None, steps=None):
    axes, steps = range(len(starts)) if axes is None else axes, [1] * len(starts) if steps is None else steps
    rows = [
        (axis, a, b, c)
        for axis, a, b, c in zip(axes, starts, ends, steps, strict=True)
        if (a, b, c) != (0, x.shape[axis], 1)
    ]
    attributes = dict(zip(("axis", "start", "stop", "step"), map(int, rows[0]), strict=True))
    return ("slice", [x], attributes) if len(rows) == 1 else None


def pad(x, pads, value=None, axes=None, mode=b"constant"):
    widths = tuple(zip(*pads.reshape(2, -1).tolist(), strict=True))
    is_unclear = mode != b"constant" and pads.min() < 0  # the spec leaves open whether the cut comes first
    return None if value or axes is not None or is_unclear else ("pad", [x], {"widths": widths, "mode": mode.decode()})


def resize(x, roi=None, scales=None, sizes=None, mode=b"nearest", axes=(0, 1, 2, 3), **rest):
    key = rest.pop("coordinate_transformation_mode", b"half_pixel"), rest.pop("nearest_mode", b"round_prefer_floor")
    pixels = PIXELS.get(tuple(each.decode() for each in key))
    if rest or mode == b"cubic" or not pixels or not pixels[mode == b"linear"]:
        return None
    amount = tuple((scales if sizes is None else sizes).tolist()[list(axes).index(axis)] for axis in (2, 3))
    if pixels[1] == "aligned" and sizes is None and any(n * by % 1 for n, by in zip(x.shape[2:], amount, strict=True)):
        return None  # ONNX then aligns to the length before it is rounded down
    attributes = {"size": None, "scale": None, "scale" if sizes is None else "size": amount, "mode": mode.decode()}
    return "resize", [x], attributes, f"{mode.decode()}-pixel: {pixels[mode == b'linear']}"


def linear(op):
    def call(x, scale, zero_point=None, axis=1, **rest):
        stored = x.dtype if op == "dequantize" else np.dtype(np.uint8) if zero_point is None else zero_point.dtype
        zero_point = np.zeros((), stored) if zero_point is None else zero_point
        if rest or stored.name not in BY_NAME:
            return None
        zero_point = zero_point if op == "dequantize" else zero_point.astype(np.int64)
        shape = (-1, *[1] * (x.ndim - axis - 1))
        parameters = [each.reshape(shape if each.size > 1 else ()) for each in (scale, zero_point)]
        return op, [x, *parameters], {"dtype": BY_NAME[stored.name]} if op == "quantize" else {}

    return call


OPERATORS = {
    "Concat": lambda x, y, axis: ("concat", [x, y], {"axis": axis}),
    "DequantizeLinear": linear("dequantize"),
    "Expand": lambda x, shape: ("broadcast_to", [x], {"shape": np.broadcast_shapes(x.shape, tuple(shape))}),
    "Gather": lambda x, indices, axis=0: ("take", [x, indices], {"axis": axis}) if indices.ndim == 1 else None,
    "GatherElements": lambda x, indices, axis=0: ("take_along_axis", [x, indices], {"axis": axis}),
    "Pad": pad,
    "QuantizeLinear": linear("quantize"),
    "Reshape": reshape,
    "Resize": resize,
    "ScatterElements": lambda *inputs, axis=0, reduction=b"": (
        ("scatter_add", inputs, {"axis": axis}) if reduction == b"add" else None
    ),
    "Slice": sliced,
    "Tile": lambda x, repeats: ("tile", [x], {"repeats": tuple(repeats.tolist())}),
    "TopK": lambda x, k, axis=-1, largest=1, sorted=1: (
        ("top_k", [x], {"k": int(k[0]), "axis": axis}) if largest else None
    ),
    "Transpose": lambda x, perm=None: ("transpose", [x], {"axes": tuple(perm or range(x.ndim)[::-1])}),
    "Trilu": lambda x, k=0, upper=1: None if upper else ("tril", [x], {"k": int(k)}),
}


@pytest.mark.parametrize("operator", OPERATORS)
def test_the_reference_allows_onnxs_results_and_promises_them(operator, tmp_path, record_property):
    checked = 0
    for name, inputs, attributes, outputs in cases_of(operator, operator.lower()):
        if call := OPERATORS[operator](*inputs, **attributes):
            op, operands, given, *picks = call
            spec, dialect = BUNDLED.spec(op), own_dialect(tmp_path, f"extends: onnx\nrules: {{{', '.join(picks)}}}")
            case = spec.call([Operand("tensor", each[None]) for each in operands], given)
            for one, output in zip(case.each_output(), outputs, strict=True):
                expectation = Reference(spec, dialect).expect(one)
                assert expectation.duties()[0] == RETURN, name
                assert (expectation.dtype.numpy, expectation.shape) == (output.dtype, output.shape), name
                assert expectation.wrong(output[None]) is None, name
            checked += 1
    record_property("cases", checked)
    assert checked
