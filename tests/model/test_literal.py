"""The text form of operands: exact there and back, and clear about anything else."""

import base64
import random
import zlib

import numpy as np
import plain_numbers as plain
import pytest

from conformance.model.case import Operand, operand
from conformance.model.dtypes import BY_NAME, bits_of
from conformance.model.layout import Layout
from conformance.model.literal import format_operand, format_values, parse_operand
from conformance.names import DTYPES, FLOAT8


def assert_comes_back(given):
    text = format_operand(given)
    back = parse_operand(text)
    assert (back.form, back.dtype, back.shape, back.layout) == (given.form, given.dtype, given.shape, given.layout), (
        text
    )
    assert back.data.tobytes() == given.data.tobytes(), text


@pytest.mark.parametrize("name", DTYPES)
def test_any_tensor_comes_back_to_the_bit(name):
    chance, dtype = random.Random(name), BY_NAME[name]
    for _ in range(60):
        shape = [chance.choice([0, 1, 1, 2, 2, 3, 5, 9]) for _ in range(chance.randrange(5))]
        count = chance.choice([1, 2, 7, 400])
        noise = np.frombuffer(chance.randbytes(count * dtype.size), dtype.bits)
        usual = (
            noise if name in FLOAT8 else bits_of(plain.to_array(chance.choices(plain.samples(name, 20), k=count), name))
        )
        pool = [usual, noise]
        pattern = chance.choice(pool[:1] if name == "bool" else pool)
        steps = tuple(chance.choice([1, 1, 2, -1, 0]) for _ in shape)
        layout = Layout(tuple(chance.sample(range(len(shape)), len(shape))), steps, chance.choice([0, 3]))
        data = np.resize(pattern, [1, *shape]).view(dtype.numpy)
        assert_comes_back(
            operand(chance.choice(["tensor", "constant", "host"]), data, chance.choice([Layout(), layout]))
        )


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
def test_the_digits_of_16_bit_floats_identify_them(name):
    bits = np.arange(0, 1 << 16, 29, dtype=np.uint16)
    text = f"{name} [{', '.join(format_values(bits.view(BY_NAME[name].numpy)))}]"
    assert bits_of(parse_operand(text).data)[0].tolist() == bits.tolist()


@pytest.mark.parametrize("name", ["bool", "int64", "float64"])
def test_a_python_scalar_comes_back(name):
    for number in plain.samples(name, 100):
        assert_comes_back(Operand("scalar", plain.to_array([number], name)))


@pytest.mark.parametrize(
    ("text", "usual"),
    [
        ("F32[1 2,]", "float32 [1.0, 2.0]"),
        ("half [.NaN, -.Inf, Infinity, 1E3]", "float16 [nan, -inf, inf, 1000.0]"),
        ("int32_t [1e3, 2.0, 0x10, 1_000, +7]", "int32 [1000, 2, 16, 1000, 7]"),
        ("int64 9007199254740993.0", "int64 9007199254740993"),
        ("Bool [True, 0]", "bool [true, false]"),
        ("int8(2, 2) [1, 2, 3]", "int8 [[1, 2], [3, 1]]"),
        ("float32 nan:0x7F800001", "float32 nan:0x7f800001"),
        ("18446744073709551615", "18446744073709551615"),
        ("None", "none"),
        (".5", "0.5"),
    ],
)
def test_other_spellings(text, usual):
    assert format_operand(parse_operand(text)) == usual


def packed(data):
    return "zlib:" + base64.b64encode(data).decode()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[1, 2]", "a tensor starts with its dtype"),
        ("flaot32 [1]", "Did you mean 'float32'?"),
        ("int8 [1, 128]", "128 is outside the range of int8"),
        ("int8 1.5", "'1.5' is not an integer"),
        ("int64 1.00000000000000000001", "is not an integer"),
        ("float16 70000", "70000 is outside the range of float16"),
        ("1e999", "1e999 is outside the range of float64"),
        ("float32 nan:0x1", "does not give the bits of a float32 NaN"),
        ("float16 nan:0x7fc07e00", "does not give the bits of a float16 NaN"),
        ("bool [2]", "'2' is not true or false"),
        ("int8 [[1, 2], [3]]", "the rows differ in length"),
        ("int8 [[1], 2]", "the rows differ in depth"),
        ("int8 [1, 2", "a ']' is missing"),
        ("int8 1 2", "expected one value or one [list]"),
        ("int8(2) [1, 2, 3]", "3 values cannot fill the shape (2)"),
        ("int8 [1, 2] order=(1)", "order= must list every axis once"),
        ("int8 [1, 2] steps=(1, 1)", "steps= must give one step per axis"),
        (f"int8(300) {packed(zlib.compress(bytes(range(250)))[:99])}", "the packed values are cut short"),
        (f"bool(2) {packed(zlib.compress(bytes([1, 2])))}", "are not bool"),
        ("int8(2) zlib:é", "the packed values are damaged"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(ValueError) as caught:
        parse_operand(text)
    assert message in str(caught.value)


def test_any_text_is_refused_or_read_as_something_that_comes_back():
    chance = random.Random(0)
    seeds = ["int32 [[1, 2], [3, 4]] order=(1, 0)", "float16(2, 3) [nan:0x7c01, -0.0, 1e3] steps=(-1, 0) offset=1"]
    seeds += ["constant bool true", "host uint64 [0xff]", "-1.5e3", "none", f"int8(4) {packed(zlib.compress(b'ab'))}"]
    pieces = [
        *"[](),. -+=_:ex019\0\n٣²é",
        "nan",
        "inf",
        "zlib:",
        "99999",
        "1e999999999999999999999",
        "0e-99999999999999999999",
        " steps=",
        " offset=",
    ]
    read = 0
    for _ in range(6000):
        text = chance.choice(seeds)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(["", chance.choice(pieces)]) + text[at + chance.randrange(3) :]
        try:
            given = parse_operand(text)
        except ValueError as error:
            assert type(error) is ValueError and "int()" not in str(error), text
            continue
        read += 1
        assert_comes_back(given)
    assert read > 500
