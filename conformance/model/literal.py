"""The text form of an operand, exact to the bit: used in examples, on the command line and in stored files.

int32 [[1, 2], [3, 4]]      a tensor           float32 -0.0    a 0-d tensor
int8(2, 17) [1, 2, 3]       values repeat      2.5             a Python scalar
int8 [1, 2] steps=(-1)      with a layout      none            omitted
constant float32 6          a graph constant   host int8 [1]   a host array
int8 [1, 2] buffer=1        a view of the buffer that other operands with that number lie in
"""

import base64
import math
import re
import zlib
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import Any, cast

import numpy as np

from conformance import limits
from conformance.model import exact
from conformance.model.case import Form, Operand, omitted, operand
from conformance.model.dtypes import BOOL, BY_NAME, FLOAT64, INT64, UINT64, Array, DType, bits_of, dtype_of
from conformance.model.layout import Layout, Shape
from conformance.names import dtype_name

_HEAD = re.compile(
    r"(?:(constant|host)\s+)?(\w*e\dm\d(?:fn)?|[a-z_]+\d*(?:_t)?)\s*(?:\(([\d,\s]*)\))?\s*", re.IGNORECASE
)
_LAYOUT_PART = re.compile(r"(?<=\s)(order|steps|offset|buffer)=\(?([-\d, ]*\d)[, ]*\)?")
_TOKEN = re.compile(r"[\[\],]|[^\[\],\s]+")
_NAN_BITS = re.compile(r"nan:0x([0-9a-f]+)")
_PACKED = "zlib:"
_LONGEST_PATTERN = 300


def parse_operand(text: str) -> Operand:
    """Raises ValueError, with the cause, for text that is not an operand."""
    text = text.strip()
    word = text.lower()
    if word in ("none", "null", "omitted", "_"):
        return omitted()
    if word in ("true", "false"):
        return Operand("scalar", np.array([word == "true"]))
    head = _HEAD.match(text)
    if head is None or re.fullmatch(r"nan(:\w+)?|inf(inity)?", word):
        return _parse_scalar(word)
    dtype = BY_NAME[dtype_name(head[2])]
    rest = text[head.end() :]
    parts = {name: _integers(numbers) for name, numbers in _LAYOUT_PART.findall(rest)}
    values = _parse_values(_LAYOUT_PART.sub("", rest).strip(), dtype, None if head[3] is None else _integers(head[3]))
    layout = Layout(parts.get("order", ()), parts.get("steps", ()), parts.get("offset", (0,))[0])
    _check_layout(layout, values.shape)
    if not 0 <= (buffer := parts.get("buffer", (0,))[0]) <= limits.OPERANDS:
        raise ValueError(f"buffer= is a number from 1 to {limits.OPERANDS}")
    return operand(cast(Form, (head[1] or "tensor").lower()), values[None], layout, buffer)


def format_operand(given: Operand) -> str:
    """The first call's operand, as `parse_operand` reads it."""
    if given.form == "omitted":
        return "none"
    if given.form == "scalar":
        return format_values(given.data[:1])[0]
    layout = given.layout
    return "".join(
        [
            "" if given.form == "tensor" else f"{given.form} ",
            format_tensor(given.data[0, ...]),
            f" order=({_joined(layout.order)})" if layout.order else "",
            f" steps=({_joined(layout.steps)})" if layout.steps else "",
            f" offset={layout.offset}" if layout.offset else "",
            f" buffer={given.buffer}" if given.buffer else "",
        ]
    )


def format_tensor(values: Array) -> str:
    name = dtype_of(values).name
    pattern = shortest_pattern(values)
    if 0 < values.size <= 8 or (len(pattern) == values.size <= 40 and values.size):
        return f"{name} {_nested(np.array(format_values(values), object).reshape(values.shape))}"
    head = f"{name}({_joined(values.shape)})"
    if len(pattern) <= _LONGEST_PATTERN:
        return f"{head} [{', '.join(format_values(pattern))}]"
    return f"{head} {_PACKED}{base64.b64encode(zlib.compress(pattern.tobytes())).decode()}"


def shortest_pattern(values: Array) -> Array:
    """The shortest run of values that gives the whole tensor, in row-major order, when repeated."""
    flat = np.ascontiguousarray(values).reshape(-1)
    data, size = flat.tobytes(), flat.itemsize
    head = data[: min(len(data) // 2, 4096) // size * size]
    start = 0
    for _ in range(64):
        start = data.find(head, start + 1) if head else -1
        if start < 0:
            break
        if start % size == 0 and data[start:] == data[:-start]:
            return flat[: start // size]
    return flat


def format_values(values: Array) -> list[str]:
    """Each element in row-major order, with just the digits that identify it."""
    flat = values.reshape(-1)
    if not exact.is_float(flat):
        return [str(value).lower() for value in flat.tolist()]
    return [_format_float(flat[index : index + 1]) for index in range(flat.size)]


def format_bits(values: Array) -> list[str]:
    return [f"0x{bits:0{2 * values.itemsize}x}" for bits in bits_of(values).reshape(-1).tolist()]


def _format_float(value: Array) -> str:
    dtype = dtype_of(value)
    bits = int(bits_of(value)[0])
    if exact.is_nan(value)[0]:
        plain = {int(bits_of(_number_array([word], dtype))[0]): word for word in ("nan", "-nan")}
        return plain.get(bits, f"nan:0x{bits:x}")
    number = float(value[0])
    if dtype is FLOAT64 or math.isinf(number) or (number.is_integer() and abs(number) < 1e10):
        return repr(number)
    shortened = np.array([float(f"{number:.{digits}g}") for digits in range(1, 10)])
    return repr(float(shortened[np.argmax(bits_of(exact.convert(shortened, dtype)) == bits)]))


def _nested(words: Any) -> str:
    if isinstance(words, str) or not words.ndim:
        return str(words)
    return f"[{', '.join(map(_nested, words))}]"


def _joined(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))


def _integers(text: str) -> tuple[int, ...]:
    return tuple(map(_integer, text.replace(",", " ").split()))


def _parse_scalar(word: str) -> Operand:
    if word.startswith("["):
        raise ValueError(f"a tensor starts with its dtype, as in 'float32 {word[:40]}'")
    if not re.fullmatch(r"[-+]?(\d[\d_]*|0x[0-9a-f]+)", word):
        return Operand("scalar", _number_array([word], FLOAT64))
    return Operand("scalar", _number_array([word], UINT64 if _integer(word) > INT64.highest else INT64))


def _parse_values(text: str, dtype: DType, shape: Shape | None) -> Array:
    if shape is not None:
        _check_shape(shape)
    if text.startswith(_PACKED):
        pattern, written = _unpack(text[len(_PACKED) :], dtype), None
    else:
        words, written = _read_nested(_TOKEN.findall(text.lower()))
        _check_shape(written)
        pattern = _number_array(words, dtype)
    if shape is None:
        return pattern.reshape(-1 if written is None else written)
    size = math.prod(shape)
    if pattern.size > size or (size and not pattern.size):
        raise ValueError(f"{pattern.size} values cannot fill the shape ({_joined(shape)})")
    return tiled(pattern, shape)


def tiled(pattern: Array, shape: Shape) -> Array:
    """A flat pattern repeated, in row-major order, to fill a shape."""
    size = math.prod(shape)
    repeats = pattern.reshape(1, -1).repeat(-(-size // max(pattern.size, 1)), axis=0)
    return repeats.reshape(-1)[:size].reshape(shape)


def _unpack(text: str, dtype: DType) -> Array:
    stream, most = zlib.decompressobj(), limits.TENSOR_ELEMENTS * dtype.size
    try:
        data = stream.decompress(base64.b64decode(text), most + 1)
    except (zlib.error, ValueError) as error:
        raise ValueError(f"the packed values are damaged: {error}") from None
    if len(data) > most:
        raise ValueError(f"the packed values are past the limit of {limits.TENSOR_ELEMENTS:,} elements")
    if not stream.eof or len(data) % dtype.size or (dtype is BOOL and data.translate(None, b"\0\1")):
        raise ValueError(f"the packed values are cut short, or are not {dtype.name}")
    return np.frombuffer(data, dtype.numpy)


def _read_nested(tokens: list[str]) -> tuple[list[str], Shape]:
    """The words of a nested list, and its shape."""
    words: list[str] = []
    lengths: dict[int, int] = {}
    counts, word_depths = [0], set()
    for token in tokens:
        if token == "]":
            depth = len(counts) - 1
            if not depth:
                raise ValueError("there is a ']' too many")
            if lengths.setdefault(depth, counts[-1]) != counts.pop():
                raise ValueError("the rows differ in length")
        elif token != ",":
            counts[-1] += 1
            if token == "[":
                counts.append(0)
            else:
                words.append(token)
                word_depths.add(len(counts) - 1)
    if len(counts) > 1:
        raise ValueError("a ']' is missing")
    if counts != [1]:
        raise ValueError("expected one value or one [list] after the dtype")
    if word_depths - {len(lengths)}:
        raise ValueError("the rows differ in depth")
    return words, tuple(lengths[depth] for depth in sorted(lengths))


def _number_array(words: list[str], dtype: DType) -> Array:
    if dtype is BOOL:
        for word in set(words) - {"true", "false", "0", "1"}:
            raise ValueError(f"'{word[:40]}' is not true or false")
        return np.array([word in ("true", "1") for word in words], bool)
    if not dtype.is_float:
        numbers = [_integer(word) for word in words]
        for word, number in zip(words, numbers, strict=True):
            if not dtype.lowest <= number <= dtype.highest:
                raise ValueError(f"{word[:40]} is outside the range of {dtype.name}")
        return np.array(numbers, dtype.numpy)
    values = exact.convert(np.array([_float(word) for word in words], np.float64), dtype)
    for index in np.flatnonzero(exact.is_infinite(values) | exact.is_nan(values)):
        word = words[index]
        if payload := _NAN_BITS.fullmatch(word):
            excess, bits_of(values)[index] = divmod(int(payload[1], 16), 1 << 8 * dtype.size)
            if excess or not exact.is_nan(values[index : index + 1])[0]:
                raise ValueError(f"'{word[:40]}' does not give the bits of a {dtype.name} NaN")
        elif not re.search("inf|nan" if dtype.has_infinity else "nan", word):
            hint = "For an infinity, write inf" if dtype.has_infinity else "It has no infinity"
            raise ValueError(f"{word[:40]} is outside the range of {dtype.name}. {hint}")
    return values


def _integer(word: str) -> int:
    try:
        return int(word, 16 if "x" in word else 10)
    except ValueError:
        # Such as 1e3 or 2.0. A float alone would take 9007199254740993.0 for its neighbour.
        with suppress(InvalidOperation):
            if math.isfinite(_float(word)) and (number := Decimal(word)) == number.to_integral_value():
                return int(number)
        raise ValueError(f"'{word[:40]}' is not an integer") from None


def _float(word: str) -> float:
    try:
        # YAML spells them .nan and .inf.
        return math.nan if _NAN_BITS.fullmatch(word) else float(re.sub(r"\.(?=nan|inf)", "", word))
    except ValueError:
        raise ValueError(f"'{word[:40]}' is not a number") from None


def _check_shape(shape: Shape) -> None:
    if len(shape) > limits.TENSOR_RANK:
        raise ValueError(f"rank {len(shape)} is past the limit of {limits.TENSOR_RANK}")
    if math.prod(size or 1 for size in shape) > limits.TENSOR_ELEMENTS:
        raise ValueError(f"the shape ({_joined(shape)}) is past the limit of {limits.TENSOR_ELEMENTS:,} elements")


def _check_layout(layout: Layout, shape: Shape) -> None:
    if layout.order and sorted(layout.order) != list(range(len(shape))):
        raise ValueError("order= must list every axis once")
    if layout.steps and len(layout.steps) != len(shape):
        raise ValueError("steps= must give one step per axis")
    spread = math.prod(abs(step) or 1 for step in layout.steps) * math.prod(shape)
    if not 0 <= layout.offset <= 4096 or spread > 2 * limits.TENSOR_ELEMENTS:
        raise ValueError("the layout's offset or steps are too large")
