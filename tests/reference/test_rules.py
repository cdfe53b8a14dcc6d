"""Each option that a dialect may pick, on a call that tells it from the others."""

import pytest
from spec_support import BUNDLED, binary_spec, outcomes, own_dialect

from conformance.model.literal import parse_operand
from conformance.reference.expectation import Reference
from conformance.spec.calls import parse_call
from conformance.spec.dialect import ENGINE_RULES, OPEN, REFUSE, load_dialect

ZEROS = "0.0 | -0.0"
NAN_PAIR = ("float32 [nan, 1]", "float32 [2, nan]")
NAN_PAIR_GIVES = {"propagate": "[nan, nan]", "skip": "[2.0, 1.0]", "first": "[nan, 1.0]", "second": "[2.0, nan]"}

# The op, the rule, the call, and what each option allows, less the dtype.
CALLS = [
    *(
        row
        for op in ("take", "take_along_axis")
        for row in [
            (op, "nothing-to-take", ["int8 []", "int64 [0]"], {}),
            (
                op,
                "invalid-indices",
                ["int8 [1, 2, 3]", "int64 [4]"],
                {"clip": "[3]", "wrap": "[2]", "zero": "[0]", "fill": "[-128]"},
            ),
            (op, "negative-index", ["int8 [1, 2, 3]", "int64 [-1]"], {"from-end": "[3]", "clip": "[1]", "zero": "[0]"}),
        ]
    ),
    ("scatter_add", "nothing-to-take", ["int8 []", "int64 [0]", "int8 [1]"], {}),
    (
        "scatter_add",
        "invalid-indices",
        ["int8 [0, 0, 0]", "int64 [4]", "int8 [1]"],
        {"drop": "[0, 0, 0]", "clip": "[0, 0, 1]", "wrap": "[0, 1, 0]"},
    ),
    (
        "scatter_add",
        "negative-index",
        ["int8 [0, 0]", "int64 [-1]", "int8 [1]"],
        {"from-end": "[0, 1]", "invalid": "[0, 0]"},
    ),
    ("scatter_add", "overflow", ["int8 [127]", "int64 [0]", "int8 [1]"], {"wrap": "[-128]", "saturate": "[127]"}),
    ("transpose", "negative-axes", ["int8 [[1, 2]]", {"axes": [-1, 0]}], {"from-end": "[[1], [2]]"}),
    ("slice", "backward-from-before", ["int8 [1]", {"start": -2, "stop": -2, "step": -1}], {"empty": "[]"}),
    ("slice", "zero-step", ["int8 [1]", {"step": 0}], {}),
    ("slice", "negative-step", ["int8 [1, 2]", {"start": 1, "stop": -9, "step": -1}], {"backwards": "[2, 1]"}),
    (
        "argsort",
        "nan-rank",
        ["float32 [-nan, 1, nan]", {"descending": True}],
        {"greatest": "[0, 2, 1]", "last": "[1, 0, 2]", "least": "[1, 0, 2]", "by-sign": "[2, 1, 0]"},
    ),
    (
        "sort",
        "nan-rank",
        ["float32 [-nan, 1]"],
        {"greatest": "[1.0, -nan]", "last": "[1.0, -nan]", "least": "[-nan, 1.0]", "by-sign": "[-nan, 1.0]"},
    ),
    (
        "top_k",
        "nan-rank",
        ["float32 [1, nan]"],
        {"greatest": "[nan]", "last": "[1.0]", "least": "[1.0]", "by-sign": "[nan]"},
    ),
    ("argsort", "zero-rank", ["float32 [0, -0.0]"], {"equal": "[0, 1]", "by-sign": "[1, 0]"}),
    ("sort", "zero-rank", ["float32 [0, -0.0]"], {"equal": "[0.0, -0.0]", "by-sign": "[-0.0, 0.0]"}),
    ("top_k", "zero-rank", ["float32 [-0.0, 0]"], {"equal": "[-0.0]", "by-sign": "[0.0]"}),
    ("top_k", "too-few", ["int8 [1]", {"k": 2}], {}),
    # What `any` allows depends on the result: see test_places.py.
    ("sort", "tied-zeros", ["float32 [0, -0.0]"], {"first": "[0.0, -0.0]", "any": "[0.0, -0.0]"}),
    ("argsort", "ties", ["int8 [1, 1]"], {"first": "[0, 1]", "last": "[1, 0]", "any": "[0, 1]"}),
    ("resize", "no-pixels", ["float32(1, 1, 0, 1) []"], {}),
    (
        "resize",
        "nearest-pixel",
        ["float32 [[[[0, 1, 2, 3, 4, 5, 6, 7]]]]", {"size": [1, 2]}],
        {
            "corner": "[[[[0.0, 4.0]]]]",
            "centre": "[[[[2.0, 6.0]]]]",
            "centre-down": "[[[[1.0, 5.0]]]]",
            "aligned": "[[[[0.0, 7.0]]]]",
        },
    ),
    (
        "resize",
        "ratio",
        ["float32 [[[[0, 1, 2]]]]", {"scale": [1, 1.2]}],
        {
            "scale": "[[[[0.0, 0.0, 1.0]]]]",
            "sizes": "[[[[0.0, 1.0, 2.0]]]]",
            "scale-unless-whole": "[[[[0.0, 1.0, 2.0]]]]",
        },
    ),
    ("searchsorted", "nan", ["float32 [1, nan]", "float32 inf"], {"greatest": "1"}),
    ("searchsorted", "signed-zero", ["float32 [-0.0]", "float32 0"], {"equal": "0", "either": "0"}),
    (
        "cast",
        "saturation",
        ["float32 [1e5, inf]", {"dtype": "float8_e5m2"}],
        {
            "overflow": "[inf, inf]",
            "saturate": "[57344.0, 57344.0]",
            "saturate-finite": "[57344.0, inf]",
            "infinity-or-saturate": "[inf, inf]",
        },
    ),
    (
        "quantize",
        "saturation",
        ["float32 [1e5, inf]", "1", "0", {"dtype": "float8_e5m2"}],
        {"overflow": "[inf, inf]", "saturate": "[57344.0, 57344.0]", "saturate-finite": "[57344.0, inf]"},
    ),
    ("quantize", "invalid-scale", ["float32 1", "0", "0", {"dtype": "int8"}], {}),
    ("quantize", "invalid-zero-point", ["float32 1", "1", "128", {"dtype": "int8"}], {}),
    ("quantize", "float8-zero-point", ["float32 1", "1", "2", {"dtype": "float8_e5m2"}], {"counted": "3.0"}),
    ("quantize", "nan-to-integer", ["float32 nan", "1", "1", {"dtype": "int8"}], {"zero": "0", "lowest": "-128"}),
    (
        "quantize",
        "halfway",
        ["float32 [-1.5, 0.5, 1.5]", "1", "1", {"dtype": "int8"}],
        {"even": "[-1, 1, 3]", "away": "[-1, 2, 3]", "up": "[0, 2, 3]", "even-with-zero-point": "[0, 2, 2]"},
    ),
    (
        "quantize",
        "division",
        ["float16 8200", "float16 3", "0", {"dtype": "int16"}],
        {"own": "2734", "reciprocal": "2732", "float32": "2733", "float32-reciprocal": "2733", "float64": "2733"},
    ),
    ("dequantize", "invalid-scale", ["int8 1", "float32 0", "0"], {}),
    ("dequantize", "int32-zero-point", ["int32 1", "float32 2", "3"], {"counted": "-4.0"}),
    (
        "cast",
        "float8-double-rounding",
        ["float64 1.1250000001", {"dtype": "float8_e5m2"}],
        {"once": "1.2", "twice": "1.0"},
    ),
    ("dequantize", "float8-zero-point", ["float8_e5m2 1", "float32 2", "float8_e5m2 3"], {"counted": "-4.0"}),
    (
        "dequantize",
        "multiplication",
        ["int16 2049", "float16 3", "0"],
        {"exact": "6148.0", "float32": "6148.0", "own": "6144.0"},
    ),
    ("pad", "unclear-cut", ["int8 [1]", {"widths": [[-2, 2]]}], {}),
    ("abs", "overflow", ["int8 -128"], {"wrap": "-128", "saturate": "127"}),
    ("abs", "zero-sign", ["float32 -0.0"], {"positive": "0.0", "keep": "-0.0", "either": ZEROS}),
    ("add", "overflow", ["int8 [127, -128]", "int8 [1, -1]"], {"wrap": "[-128, 127]", "saturate": "[127, -128]"}),
    ("subtract", "overflow", ["uint64 0", "1"], {"wrap": "18446744073709551615", "saturate": "0"}),
    ("multiply", "overflow", ["int64 -4611686018427387904", "4"], {"wrap": "0", "saturate": "-9223372036854775808"}),
    (
        "multiply",
        "subnormals",
        ["float32 1.1754944e-38", "float32 0.99999994"],
        {"keep": "1.1754944e-38", "may-flush": "1.1754944e-38 | 0.0"},
    ),
    ("negative", "overflow", ["uint8 1"], {"wrap": "255", "saturate": "0"}),
    ("negative", "zero-sign", ["float32 0"], {"opposite": "-0.0", "either": ZEROS}),
    *(
        row
        for op, best in (("argmin", "0"), ("argmax", "2"))
        for row in [
            (op, "empty-axis", ["int8 []"], {"zero": "0"}),
            (op, "nan", ["float32 [1, nan, 2, nan]"], {"propagate": "1", "skip": best}),
            (op, "ties", ["int8 [5, 5, 5]"], {"first": "0", "last": "2"}),
        ]
    ),
    ("bitwise_left_shift", "negative-shift", ["int8 1", "-7"], {"shift-out": "0", "modulo": "2", "clamp": "1"}),
    ("bitwise_left_shift", "long-shift", ["int8 1", "9"], {"shift-out": "0", "modulo": "2", "clamp": "-128"}),
    ("bitwise_right_shift", "negative-shift", ["int8 -8", "-7"], {"shift-out": "-1", "modulo": "-4", "clamp": "-8"}),
    ("bitwise_right_shift", "long-shift", ["uint8 255", "9"], {"shift-out": "0", "modulo": "127", "clamp": "1"}),
    ("cast", "nan-to-integer", ["float32 nan", {"dtype": "int8"}], {"zero": "0", "lowest": "-128"}),
    (
        "cast",
        "float-out-of-range",
        ["float32 300.5", {"dtype": "int8"}],
        {"saturate": "127", "lowest": "-128", "wrap": "44"},
    ),
    ("cast", "narrowing", ["int32 -1", {"dtype": "uint8"}], {"wrap": "255", "saturate": "0"}),
    (
        "cast",
        "double-rounding",
        ["int32 16842753", {"dtype": "bfloat16"}],
        {"once": "16908288.0", "twice": "16777216.0"},
    ),
    (
        "cast",
        "subnormals",
        ["float64 1.17549433e-38", {"dtype": "float32"}],
        {"keep": "1.1754944e-38", "may-flush": "1.1754944e-38 | 0.0"},
    ),
    ("ceil", "rounded-to-zero", ["float32 -0.5"], {"keep": "-0.0", "either": ZEROS}),
    ("round", "rounded-to-zero", ["float32 -0.25"], {"keep": "-0.0", "either": ZEROS}),
    (
        "round",
        "halfway",
        ["float32 [2.5, -0.5]"],
        {
            "even": "[2.0, -0.0]",
            "even-either-zero": "[2.0, -0.0] | [2.0, 0.0]",
            "away": "[3.0, -1.0]",
            "up": "[3.0, -0.0]",
        },
    ),
    ("clip_by_value", "nan", ["float32 nan", "1", "2"], {"propagate": "nan", "skip": "1.0 | 2.0"}),
    ("clip_by_value", "nan-bound", ["float32 3", "nan", "2"], {"propagate": "nan", "skip": "2.0"}),
    ("clip_by_value", "crossed-bounds", ["int8 0", "2", "1"], {"upper": "1", "lower": "2"}),
    ("clip_by_value", "omitted-bound", ["float16 inf", "0"], {"unbounded": "inf", "finite": "65504.0"}),
    ("clip_by_value", "signed-zero", ["float32 -0.0", "0", "1"], {"either": ZEROS}),
    ("clip_by_value", "no-bounds", ["int8 5"], {"identity": "5"}),
    ("divide", "division-by-zero", ["int8 1", "0"], {"zero": "0"}),
    ("divide", "overflow", ["int8 -128", "-1"], {"wrap": "-128", "saturate": "127"}),
    ("divide", "integer-division", ["int8 -7", "2"], {"truncate": "-3", "floor": "-4"}),
    (
        "divide",
        "subnormals",
        ["float32 2.3509886e-38", "2"],
        {"keep": "1.1754944e-38", "may-flush": "1.1754944e-38 | 0.0"},
    ),
    ("floor_divide", "division-by-zero", ["int8 1", "0"], {"zero": "0"}),
    ("floor_divide", "overflow", ["int8 -128", "-1"], {"wrap": "-128", "saturate": "127"}),
    ("floor_divide", "division-rounding", ["int8 -7", "2"], {"floor": "-4", "truncate": "-3"}),
    (
        "floor_divide",
        "infinite-operand",
        ["float32 [inf, -1]", "float32 [2, inf]"],
        {"ieee": "[inf, -0.0]", "python": "[nan, -1.0]"},
    ),
    (
        "floor_divide",
        "tiny-quotient",
        ["float32 -1e-30", "float32 1e30"],
        {"either": "-1.0 | -0.0", "exact": "-1.0", "rounded": "-0.0"},
    ),
    ("floor_divide", "inexact-quotient", ["float64 1", "0.1"], {"rounded": "10.0", "python": "9.0"}),
    ("floor_divide", "zero-sign", ["float32 0", "-1"], {"quotient": "-0.0", "either": ZEROS}),
    ("remainder", "division-by-zero", ["int8 5", "0"], {"zero": "0", "dividend": "5"}),
    ("remainder", "zero-sign", ["float32 -4", "2"], {"divisor": "0.0", "dividend": "-0.0", "either": ZEROS}),
    ("remainder", "infinite-operand", ["float32 -1", "inf"], {"python": "inf", "ieee": "-1.0", "nan": "nan"}),
    ("remainder", "division-rounding", ["int8 -7", "3"], {"floor": "2", "truncate": "-1"}),
    ("maximum", "nan", NAN_PAIR, NAN_PAIR_GIVES),
    ("minimum", "nan", NAN_PAIR, NAN_PAIR_GIVES),
    ("maximum", "signed-zero", ["float32 0", "-0.0"], {"either": ZEROS, "ordered": "0.0"}),
    ("minimum", "signed-zero", ["float32 -0.0", "0"], {"either": ZEROS, "ordered": "-0.0"}),
    *(
        row
        for op, sign, zero in (("reduce_min", "", "-0.0"), ("reduce_max", "-", "0.0"))
        for row in [
            (op, "empty-axis", ["float16 []"], {"identity": f"{sign}inf", "finite": f"{sign}65504.0"}),
            (
                op,
                "nan",
                ["float32 [[nan, 1], [nan, nan]]", {"axis": 1}],
                {"propagate": "[nan, nan]", "skip": "[1.0, nan]", "identity": f"[1.0, {sign}inf]"},
            ),
            (op, "signed-zero", ["float32 [0, -0.0]"], {"either": ZEROS, "ordered": zero}),
        ]
    ),
    ("relu", "nan", ["float32 nan"], {"propagate": "nan", "skip": "0.0"}),
    ("relu6", "nan", ["float32 nan"], {"propagate": "nan", "skip": "0.0 | 6.0"}),
    *((op, "signed-zero", ["float32 -0.0"], {"either": ZEROS, "ordered": "0.0"}) for op in ("relu", "relu6")),
    ("sign", "nan", ["float32 nan"], {"propagate": "nan", "zero": "0.0"}),
    ("sign", "zero-sign", ["float32 -0.0"], {"either": ZEROS, "positive": "0.0", "keep": "-0.0"}),
    ("exp", "exact-points", ["float16 0"], {"exact": "1.0", "approximate": "0.997 to 1.003"}),
    ("matmul", "overflow", ["int8 [100, 100]", "int8 [1, 1]"], {"wrap": "-56", "saturate": "127"}),
    ("softmax", "masked-row", ["float32 [-inf]"], {"either": "[nan] | [0.0]", "nan": "[nan]", "zero": "[0.0]"}),
    ("log_softmax", "masked-row", ["float32 [-inf]"], {"either": "[nan] | [-inf]", "nan": "[nan]", "zero": "[-inf]"}),
    *(
        (
            op,
            "overflow",
            [f"int64 [{2**62}, {other}]"],
            {"wrap": form.format(-(2**63)), "saturate": form.format(2**63 - 1)},
        )
        for op, other, form in [
            ("reduce_sum", 2**62, "{}"),
            ("reduce_prod", 2, "{}"),
            ("cumulative_sum", 2**62, f"[{2**62}, {{}}]"),
        ]
    ),
    ("logsumexp", "no-terms", ["float32 []"], {"identity": "-inf"}),
    ("variance", "no-freedom", ["float32 [1]", {"correction": 1}], {}),
    ("rms_norm", "empty-row", ["float32 []", "float32 []", "0.01"], {}),
    ("layer_norm", "empty-row", ["float32 []", "float32 []", "float32 []", "0.01"], {}),
    ("attention", "no-keys", ["float32 [[1]]", "float32(0, 1) []", "float32(0, 1) []"], {}),
    ("attention", "huge-operand", ["float32 [[1e20]]", "float32 [[1]]", "float32 [[1]]"], {}),
    ("attention", "masked-nan", ["float32 [[1]]", "float32 [[1], [1]]", "float32 [[1], [nan]]", {"causal": True}], {}),
    ("conv2d", "empty-image", ["float32(1, 0, 1, 1) []"] * 2, {}),
    ("conv2d", "padded-infinity", ["float32 [[[[1]]]]", "float32 [[[[inf]]]]", {"padding": [0, 1]}], {}),
    *((op, "wide-padding", ["float32 [[[[1]]]]", {"padding": [0, 1]}], {}) for op in ("max_pool2d", "avg_pool2d")),
    (
        "max_pool2d",
        "nan",
        ["float32 [[[[1, nan]]]]", {"window": [1, 2]}],
        {"propagate": "[[[[nan]]]]", "skip": "[[[[1.0]]]]"},
    ),
    (
        "avg_pool2d",
        "padded-window",
        ["float32 [[[[3]]]]", {"window": [1, 3], "padding": [0, 1]}],
        {
            "either": "0.99999946 to 1.0000006 | 2.9999983 to 3.0000017",
            "counted": "0.99999946 to 1.0000006",
            "skipped": "2.9999983 to 3.0000017",
        },
    ),
    ("pad", "negative-width", ["int8 [1, 2]", {"widths": [[-1, 1]]}], {"cut": "[2, 0]"}),
    ("pad", "nothing-to-repeat", ["int8 []", {"widths": [[0, 1]], "mode": "edge"}], {}),
    ("pad", "wide-mirror", ["int8 [1, 2]", {"widths": [[0, 3]], "mode": "reflect"}], {"repeat": "[1, 2, 1, 2, 1]"}),
]
ENGINE_CALLS = [
    (
        "less",
        "out-of-range-scalar",
        ["int8 [100, 127]", "300"],
        {"wrap": "[false, false]", "saturate": "[true, false]", "exact": "[true, true]"},
    ),
    (
        "multiply",
        "inexact-scalar",
        ["float16 5", "0.3333333333333333"],
        {"rounded": "1.666 | 1.668", "widened": "1.667", "unrounded": "1.667"},
    ),
    ("minimum", "fractional-scalar", ["int8 0", "-1.5"], {"truncate": "-1"}),
    (
        "equal",
        "mixed-integers",
        ["int64 9223372036854775807", "uint64 9223372036854775808"],
        {"promote": "true", "exact": "false"},
    ),
    ("greater", "subnormals", ["float32 1e-45", "0"], {"keep": "true", "may-flush": "true | false"}),
    ("add", "larger-operand", ["int8 1", "int8 [1, 2]"], {"broadcast": "[2, 3]"}),
    ("add", "incompatible-shapes", ["int8 [1, 2, 3]", "int8 [1, 2]"], {}),
    ("reduce_min", "invalid-axis", ["int8 [1]", {"axis": 1}], {}),
    ("reduce_min", "repeated-axis", ["int8 [1]", {"axis": [0, -1]}], {}),
    ("minimum", "scalar-rounding", ["float32 1", "0.1"], {"either": "0.1 | 0.099999994", "nearest": "0.1"}),
    ("sqrt", "rounding", ["float32 2"], {"correct": "1.4142135", "faithful": "1.4142135 | 1.4142134 | 1.4142137"}),
    ("reduce_min", "rank0-axis", ["int8 1", {"axis": 0}], {}),
    ("reduce_min", "no-axes", ["int8 [2, 1]", {"axis": []}], {"reduce-none": "[2, 1]"}),
    ("matmul", "invalid-size", ["int8 1", "int8 [1]"], {}),
    (
        "matmul",
        "working-precision",
        ["float16 [2048, 1, 1]", "float16 [1, 1, 1]"],
        {"own": "2047.0 to 2054.0", "float32": "2050.0", "float32-sums": "2048.0 to 2052.0"},
    ),
    (
        "matmul",
        "working-precision",
        ["float32 [1.0001]", "float32 [1]"],
        {"tf32": "0.9992234 to 1.0009767", "bfloat16": "0.9923875 to 1.0078126"},
    ),
    (
        "matmul",
        "algorithm",
        ["float32 [1, 0]", "float32 [1, 1]"],
        {"direct": "1.0", "transformed": "0.99993867 to 1.0000614"},
    ),
    ("clip_by_value", "omitted-operand", ["int8 5", "none", "3"], {"default": "3"}),
]


def allowed(folder, op, rule, call, pick):
    base = {"integer-division": "floor", "negative-width": "cut", rule: pick}
    # Everything is computed in the tensor's own dtype, so that each rule can be reached.
    text = "extends: numpy\nscalars: {table: {real: {int: tensor, float: tensor}}}\ncomputes: {table: {}}\n"
    text += f"rules: {base}"
    operands = [each for each in call if isinstance(each, str)]
    attributes = call[-1] if isinstance(call[-1], dict) else {}
    return {text.split(" ", 1)[-1] for text in outcomes(op, own_dialect(folder, text), *operands, **attributes)}


@pytest.mark.parametrize(
    ("op", "rule", "call", "options"),
    CALLS + ENGINE_CALLS,
    ids=[f"{op}-{rule}" for op, rule, *_ in CALLS + ENGINE_CALLS],
)
def test_each_option(op, rule, call, options, tmp_path):
    for pick, results in options.items():
        assert allowed(tmp_path, op, rule, call, pick) == set(results.split(" | ")), pick
    if OPEN in ENGINE_RULES.get(rule, [OPEN]):
        assert allowed(tmp_path, op, rule, call, OPEN) == {"open"}
        # A backend that computes no element may not notice what it should refuse.
        is_empty = rule in ("empty-row", "backward-from-before") or (op, rule) == ("scatter_add", "nothing-to-take")
        assert allowed(tmp_path, op, rule, call, REFUSE) == {"open" if is_empty else "refused"}


def test_no_option_is_left_out():
    questions = [(op, each) for op in BUNDLED.ops for each in BUNDLED.spec(op).special if each.is_question]
    # test_functions.py has the exact points of every function.
    of_specs = {
        (op, each.rule): set(each.choices) for op, each in questions if each.rule != "exact-points" or op == "exp"
    }
    del of_specs["resize", "linear-pixel"]  # in test_places.py
    assert {(op, rule): set(options) for op, rule, _, options in CALLS} == of_specs
    of_engine = {rule: set(options) - {OPEN, REFUSE} for rule, options in ENGINE_RULES.items()}
    tried = {
        rule: {pick for _, own, _, picks in ENGINE_CALLS if own == rule for pick in picks}
        for _, rule, *_ in ENGINE_CALLS
    }
    assert tried == of_engine


def test_several_picks_allow_any_of_them(tmp_path):
    assert allowed(tmp_path, "add", "overflow", ["int8 127", "1"], ["wrap", "saturate", REFUSE]) == {
        "-128",
        "127",
        "refused",
    }
    assert allowed(tmp_path, "add", "larger-operand", ["int8 1", "int8 [1]"], ["broadcast", REFUSE]) == {
        "[2]",
        "refused",
    }
    assert allowed(tmp_path, "add", "larger-operand", ["int8 1", "int8 [1]"], [REFUSE, "broadcast"]) == {
        "[2]",
        "refused",
    }
    assert allowed(tmp_path, "clip_by_value", "omitted-operand", ["int8 1"], [REFUSE, "default"]) == {"1", "refused"}
    assert allowed(tmp_path, "add", "incompatible-shapes", ["int8 [1, 2]", "int8 []"], [REFUSE, OPEN]) == {"open"}


def test_a_scalar_may_be_rounded_or_widened(tmp_path):
    picks = ["rounded", "widened"]
    assert allowed(tmp_path, "multiply", "inexact-scalar", ["float16 6e-08", "1e6"], picks) >= {"inf", "0.0596"}
    assert allowed(tmp_path, "multiply", "inexact-scalar", ["float32 3", "0.5"], picks) == {"1.5"}


def test_a_reduction_that_flushes_may_give_any_element_that_ties_with_zero():
    subnormals = "float32 [[3e-45, 1, 1e-45, 3e-45], [1e-45, -1, 0, 0], [2, 3, 4, 4e-45]]"
    reference = Reference(BUNDLED.spec("reduce_min"), load_dialect("array-api"))
    expectation = reference.expect(parse_call(reference.spec, {"x": subnormals}, {"axis": 1}))
    by_row = [set(map(str, expectation.allowed_at([0, row]))) for row in range(3)]
    assert by_row == [{"1e-45", "3e-45", "0.0", "-0.0"}, {"-1.0"}, {"4e-45", "0.0", "-0.0"}]
    assert expectation.wrong(parse_operand("float32 [3e-45, 0, 1e-45]").data).tolist() == [[False, True, True]]


def test_a_rule_with_one_value_holds_though_a_dialect_leaves_a_rule_of_its_name_open(tmp_path):
    rule = "special: [{rule: overflow, says: It saturates., when: not fits(x + y), value: saturate(x + y)}]"
    spec = binary_spec(tmp_path, "x + y", "integer", rule)
    assert outcomes(spec, "array-api", "int8 127", "1") == {"int8 127"}
    assert Reference(spec, load_dialect("array-api")).citation("overflow") == "It saturates."


def test_flushing_lets_a_subnormal_operand_through_only_where_the_op_selects_operands():
    assert outcomes("floor_divide", "array-api", "float32 1e-38", "float32 1") == {"float32 0.0"}
    assert "float32 1e-38" in outcomes("minimum", "array-api", "float32 1e-38", "float32 0")
