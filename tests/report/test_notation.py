import pytest

from conformance.model.literal import format_operand, parse_operand
from conformance.report.notation import operand_note


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("int32 [[1, 2], [3, 4]]", ""),
        ("float32(17) [1.0]", "17 elements, all 1.0"),
        ("int8(2, 17) [1, 2, 3]", "34 elements in the shape 2 by 17, in which these 3 repeat"),
        ("int8(0, 3) []", "0 elements in the shape 0 by 3"),
        (f"int16(400) {list(range(400))}", "400 elements, compressed"),
        ("-1e-45", "a Python scalar"),
        ("none", "left out"),
        ("float32 -0.0", "a 0-d tensor"),
        ("constant float32 [6]", "a constant of the graph"),
        ("int8 [[1, 2], [3, 4]] order=(1, 0)", "its axes lie in memory in the order 1, 0, the slowest first"),
        ("int8 [1, 2] offset=3", "it starts at element 3 past a 64-byte boundary"),
        ("int8 [1, 2] buffer=1", "it shares memory with each operand of buffer 1"),
    ],
)
def test_what_the_engine_writes_is_put_in_plain_words(text, note):
    assert operand_note(format_operand(parse_operand(text))) == note
