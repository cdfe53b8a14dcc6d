"""The specs that move, index, order and quantise data: against plain Python, and on what they judge as a whole."""

import itertools
import math

import numpy as np
import pytest
from plain_places import ORACLES
from spec_support import BUNDLED, checked_spec, outcomes, own_dialect, written

from conformance.backend.manifest import Claims, Cost
from conformance.errors import ConformanceError
from conformance.generate.budget import Budget
from conformance.generate.domain import Domain
from conformance.generate.profiles import PROFILES
from conformance.generate.sources import all_cases
from conformance.model import exact
from conformance.model.dtypes import BY_NAME
from conformance.model.literal import parse_operand
from conformance.names import FLOAT8, dtype_names
from conformance.reference.expectation import RETURN, Reference
from conformance.spec.calls import parse_call
from conformance.spec.dialect import load_dialect

# Floats would be rounded by these, which the oracles do not do.
DTYPES = {"scatter_add": "int64", "dequantize": "int8"}


def generated(op, dtype, dialect="numpy", claims=None):
    reference = Reference(BUNDLED.spec(op), load_dialect(dialect))
    domain = Domain(reference, Claims(mixed_dtypes=False, **claims or {}), Budget(Cost()), [dtype])
    return reference, (case for _, case in all_cases(domain, [], PROFILES["quick"], 0))


def same(first, second):
    return first == second or (first != first and second != second)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("op", ORACLES)
def test_generated_calls_against_plain_python(op):
    claims = {"forms": "tensor", "max_length": 200, "operand_dtypes": {"scale": "float64"}}
    reference, cases = generated(op, DTYPES.get(op, "float64"), claims=claims)
    checked = 0
    for case in itertools.islice(
        (each.call(each.count - 1) for each in cases if each.op == op), 150 if op != "dequantize" else None
    ):
        expectation = reference.expect(case)
        operands = [np.array(each.data[0].tolist(), object).reshape(each.shape) for each in case.operands]
        is_ordinary = all(abs(value) < 1e6 for each in operands for value in each.flat)
        rounds = op in ("resize", "quantize", "dequantize", "scatter_add")
        if expectation.duties()[0] != RETURN or math.prod(expectation.shape) > 300 or (rounds and not is_ordinary):
            continue
        expected = ORACLES[op](*operands, **case.attributes)
        assert expectation.shape == expected.shape, case.attributes
        given = np.array(expected.tolist(), np.float64 if expectation.dtype.is_float else np.int64)
        given = given.astype(expectation.dtype.numpy).reshape(1, *expected.shape)
        assert expectation.wrong(given) is None, (operands, case.attributes)
        assert rounds or all(map(same, expectation.values.flat, given.flat, strict=True))
        checked += 1
    assert checked > 15


def passes(op, result, *operands, dialect="array-api", output=0, **attributes):
    spec = BUNDLED.spec(op)
    case = parse_call(spec, dict(zip(spec.names, operands, strict=True)), attributes).each_output()[output]
    dialect = load_dialect(dialect) if isinstance(dialect, str) else dialect
    return Reference(spec, dialect).expect(case).wrong(parse_operand(result).data) is None


@pytest.mark.parametrize(
    ("indices", "is_allowed"),
    [
        ("[1, 3, 0]", True),
        ("[3, 1, 4]", True),
        ("[1, 1, 0]", False),
        ("[1, 0, 3]", False),
        ("[3, 1, 2]", False),
        ("[1, 3, -1]", False),
        ("[1, 3, 5]", False),
    ],
)
def test_any_order_of_ties_still_needs_distinct_indices_of_those_values(indices, is_allowed):
    assert passes("top_k", f"int64 {indices}", "float32 [2, 7, 1, 7, 2]", output=1, k=3) == is_allowed
    is_stable = indices == "[1, 3, 0]"
    assert passes("top_k", f"int64 {indices}", "float32 [2, 7, 1, 7, 2]", dialect="onnx", output=1, k=3) == is_stable


def test_zeros_in_any_order_keep_their_signs():
    assert passes("sort", "float32 [0, -0.0, 0]", "float32 [-0.0, 0, 0]")
    assert not passes("sort", "float32 [0, -0.0, 0]", "float32 [-0.0, 0, 0]", dialect="numpy")
    assert not passes("sort", "float32 [0, 0, 0]", "float32 [-0.0, 0, 0]")


def test_a_call_keeps_to_one_rank_of_nan():
    x = "float32 [[1, nan], [nan, 1]]"
    assert passes("sort", "float32 [[1, nan], [1, nan]]", x)
    assert passes("sort", "float32 [[nan, 1], [nan, 1]]", x)
    assert not passes("sort", x, x)
    assert not passes("sort", "float32 [1, 1]", "float32 [1, nan]")
    assert not passes("sort", "float32 [nan, nan]", "float32 [1, nan]")


def test_an_invalid_index_gives_nothing_from_beside_its_row():
    x, index = "float32 [[1, 2, 3], [4, 5, 6]]", "int64 [4]"
    assert passes("take", "float32 [[2], [5]]", x, index)
    assert not passes("take", "float32 [[5], [5]]", x, index)


def test_a_pixel_border_is_doubtful_only_where_the_ratio_is_rounded():
    assert not passes("resize", "float32 [[[[0, 1]]]]", "float32 [[[[0, 1, 2, 3]]]]", dialect="torch", size=[1, 2])
    assert passes("resize", "float32 [[[[0, 2]]]]", "float32 [[[[0, 1, 2, 3, 4, 5]]]]", dialect="torch", size=[1, 2])
    assert not passes(
        "resize", "float32 [[[[0, 1]]]]", "float32 [[[[0, 1, 2, 3, 4, 5]]]]", dialect="torch", size=[1, 2]
    )


def test_each_place_of_the_pixels_in_a_linear_resize(tmp_path):
    results = {"centre": "[0, 3, 9, 12]", "corner": "[0, 6, 12, 12]", "aligned": "[0, 4, 8, 12]"}
    for pick, (way, result) in itertools.product(results, results.items()):
        call = {"dialect": own_dialect(tmp_path, f"rules: {{linear-pixel: {pick}}}"), "size": [1, 4], "mode": "linear"}
        assert passes("resize", f"float32 [[[{result}]]]", "float32 [[[[0, 12]]]]", **call) == (pick == way)


def test_attributes_and_indices_cover_what_people_get_wrong():
    def drawn(op, name):
        return [
            (each.attributes[name], each.operands[0].shape) for each in generated(op, "float32")[1] if each.op == op
        ]

    assert {-3, -1, 0, 4} <= {step for step, _ in drawn("slice", "step")}
    assert {stop > 1 << 32 for stop, _ in drawn("slice", "stop")} == {False, True}
    assert any(shape and max(widths[0]) > shape[0] > 0 for widths, shape in drawn("pad", "widths"))
    assert any(shape and min(widths[0]) < 0 for widths, shape in drawn("pad", "widths"))
    assert any(0 in repeats for repeats, _ in drawn("tile", "repeats"))
    indices = [each.operands[1] for each in generated("take", "float32")[1] if each.op == "take"]
    assert {each.dtype.name for each in indices} == set(dtype_names(["integer"]))
    assert {65_602, -1, 2**32 + 1} <= {number for each in indices for number in each.data.ravel().tolist()}


@pytest.mark.parametrize("name", FLOAT8)
def test_float8_rounds_to_the_nearest_even_once(name):
    dtype = BY_NAME[name]
    every = np.arange(128, dtype=np.uint8).view(dtype.numpy)
    values = every.astype(np.float64)
    assert exact.is_nan(every).tolist() == np.isnan(values).tolist()
    assert np.broadcast_to(exact.is_infinite(every), 128).tolist() == np.isinf(values).tolist()
    values = values[np.isfinite(values)]
    halfway, codes = (values[:-1] + values[1:]) / 2, np.arange(len(values) - 1)
    for numbers, wanted in ((halfway, codes + codes % 2), (np.nextafter(halfway, 0), codes)):
        assert exact.convert(numbers, dtype).view(np.uint8).tolist() == wanted.tolist()
    assert exact.convert(np.nextafter(halfway, np.inf), dtype).view(np.uint8).tolist() == (codes + 1).tolist()


def test_the_groups_that_were_stored_have_no_float8():
    assert len(dtype_names(["all"])) == 13
    assert dtype_names(["floating"]) == ("float16", "bfloat16", "float32", "float64")
    assert dtype_names(["float8"]) == dtype_names(["e5m2", "fp8_e4m3fn"]) == FLOAT8
    with pytest.raises(ValueError, match="It has no infinity"):
        parse_operand("float8_e4m3fn [inf]")


def test_bool_is_presumed_where_the_standard_has_it():
    def has_bool(op, **claims):
        reference = Reference(BUNDLED.spec(op), load_dialect("array-api"))
        return bool(Domain(reference, Claims(**claims), Budget(Cost()), ["bool"]).dtypes)

    assert all(map(has_bool, ["where", "equal", "bitwise_xor", "cast", "take", "concat"]))
    assert not any(map(has_bool, ["argmax", "sort", "maximum"]))
    assert not has_bool("where", dtypes="float32")


ROW = 'op: mine\noperands: {x: {dtypes: int8, shape: "[..., n]"}}\nshape: x\ndtype: x\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("value: result", "only what a rule allows may depend on `result`"),
        ('value: where(way == "c", x, 0)\nspecial: [{rule: way, when: x > 0, ways: [a, b]}]', "way cannot be 'c'"),
        ("value: x + way\nspecial: [{rule: way, when: x > 0, ways: [a, b]}]", "compared with one of its ways"),
        ("value: x + k\nattributes: {k: {type: integer, min: 0, max: m}}", "names 'm', which is no dimension"),
        ("value: x + k\nattributes: {k: {type: integer, min: 0, max: sqrt(n)}}", "a size has only"),
        ("value: x + k\nattributes: {k: {type: integer, min: 0, max: 1, instead_of: j}}", "another attribute"),
        ("value: x\nattributes: {axes: permutation}", "needs an operand of shape"),
        ("value: x\npresumed: bool", "does not take bool"),
        ('value: x\nspecial: [{rule: r, when: x > 0, default: open, probe: {x: "int8 [0]"}}]', "does not apply"),
    ],
)
def test_a_senseless_spec_is_refused(text, message, tmp_path):
    with pytest.raises(ConformanceError, match=r"mine.yaml:\d+") as error:
        checked_spec(written(tmp_path, ROW + text))
    assert message in str(error.value)


def test_a_spec_that_calls_an_op_allows_each_of_its_conventions(tmp_path):
    spec = checked_spec(written(tmp_path, ROW.replace("int8", "float32") + "value: -sort(x)"))
    assert outcomes(spec, "numpy", "float32 [nan, 1]") == {"float32 [-1.0, -nan]"}
    dialect = own_dialect(tmp_path, "extends: numpy\nrules: {nan-rank: [last, least]}")
    assert len(outcomes(spec, dialect, "float32 [nan, 1]")) == 2
