"""Reading a spec: each mistake is named with its file and line, before any backend runs."""

import pytest
from spec_support import BUNDLED, binary_spec, checked_spec, outcomes, written

from conformance.errors import ConformanceError
from conformance.spec.catalog import Catalog

SPEC = """\
op: mine
operands:
  x: {dtypes: real}
  y: {dtypes: real, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
let:
  lower: where(x < y, x, y)
value: lower
special:
  - rule: nan
    dtypes: floating
    when: isnan(x) or isnan(y)
    options:
      propagate: nan
      first: x
examples:
  - {x: "int8 [1, 5]", y: 2, result: "int8 [1, 2]"}
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("value:", "valeu:", "9: valeu: unknown key. Did you mean 'value'?"),
        ("value: lower", "value: lower\nvalue: x", "10: the key 'value' is repeated"),
        ("value: lower", "value: lower\nValue: x", "10: Value: this key is repeated"),
        ("first: x", "first: x\n      First: y", "17: special.0.options.First: this key is repeated"),
        ("value: lower", "value:", "9: value: this key is required"),
        ("op: mine", "op: my op", "1: op: a name has only letters"),
        ("op: mine", "op: mine\nformat: 3", "2: format: input should be less than or equal to 2"),
        (
            "{dtypes: real}",
            "{dtypes: flaot32}",
            "3: operands.x.dtypes: unknown dtype 'flaot32'. Did you mean 'float32'?",
        ),
        (
            "{dtypes: real}",
            "{dtypes: integers}",
            "3: operands.x.dtypes: unknown dtype 'integers'. Did you mean 'integer'?",
        ),
        ("{dtypes: real}", "{dtypes: []}", "3: operands.x.dtypes: expected at least 1"),
        ("{dtypes: real}", "real", "3: operands.x: expected keys and values"),
        (
            "tensor, scalar",
            "tensor, scaler",
            "4: operands.y.forms.1: 'scaler' is not allowed here. Did you mean 'scalar'?",
        ),
        ("tensor, scalar", "tensor, omitted", "4: operands.y: the form `omitted` and a `default` go together"),
        ("{dtypes: real}", "{dtypes: real, forms: scalar}", "3: operands.x: this operand must have the form `tensor`"),
        ("broadcast(x, y)", "x", "5: shape: expected broadcast(x, y) or reduce(...)"),
        ("promote(x, y)", "promote(z)", "6: dtype: expected promote(...) of operands: x, y"),
        ("lower: where", "lowest: where", "8: let.lowest: the name 'lowest' is taken"),
        (
            "let:",
            "attributes: {axis: axis}\nlet:",
            "7: attributes.axis: neither `shape` nor `dtype` uses this attribute",
        ),
        ("x < y, x, y", "x < y, lower, y", "8: let.lower: unknown name 'lower'"),
        (
            "    options:",
            "    default: frist\n    options:",
            "14: special.0.default: unknown option 'frist'. Did you mean 'first'?",
        ),
        (
            "    options:",
            "    value: x\n    options:",
            "11: special.0: give one of `value`, `any_of`, `options` and `ways`",
        ),
        ("first: x", "open: x", "16: special.0.options.open: the name 'open' is taken"),
        ("first: x", "first: x & y", "16: special.0.options.first: on float16: bitwise operators take integers"),
        ("first: x", "first: [where(x < y, x, y)]", "put quotes around an expression that has a comma"),
        ("isnan(x) or", "x > 9 and x << 1 or", "13: special.0.when: on float16: bitwise operators take integers"),
        ("int8 [1, 2]", "int8 [1, 5]", "18: examples.0: the example says int8 [1, 5], but the spec gives int8 [1, 2]"),
        ('"int8 [1, 2]"', "open", "18: examples.0: the example says open, but the spec gives int8 [1, 2]"),
        ("result:", "reslt:", "18: examples.0.reslt: unknown key. Did you mean 'result'?"),
        ('"int8 [1, 5]"', "[1, 5]", "18: examples.0: operand x: write it as text with its dtype"),
        ('"int8 [1, 5]"', "1", "18: examples.0: operand x cannot be a Python scalar"),
        ("y: 2,", "y: 2, dialect: nmpy,", "18: examples.0: unknown dialect 'nmpy'. Did you mean 'numpy'?"),
        (
            "op: mine",
            "op: 'mine",
            "19: not valid YAML: found unexpected end of stream, while scanning a quoted scalar that starts on line 1",
        ),
        ("  lower:", "\tlower:", "Indent with spaces, not tabs"),
        ("value: lower", "value: lo\0wer", "9: not valid YAML: it has the character U+0000"),
        ("value: lower", "value: lower\n---", "10: a second YAML document starts here"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, message, tmp_path):
    assert SPEC.count(old) == 1
    with pytest.raises(ConformanceError, match=r"mine\.yaml:\d+: ") as caught:
        checked_spec(written(tmp_path, SPEC.replace(old, new)))
    assert message in str(caught.value)


def test_a_reduction_must_reduce(tmp_path):
    text = "op: mine\noperands: {x: {dtypes: real}}\nattributes: {axis: axes}\nshape: reduce(x, axis)\ndtype: bool\n"
    with pytest.raises(ConformanceError, match="6: value: on int8: in a reduction, this must reduce the operand"):
        checked_spec(written(tmp_path, text + "value: x > 0"))
    spec = checked_spec(written(tmp_path, text + "value: all(x > 0)"))
    assert outcomes(spec, "array-api", "int8 [[1, 0], [1, 2]]", axis=1) == {"bool [false, true]"}


def test_an_open_rule_applies_wherever_it_stands(tmp_path):
    rules = """
        special:
          - {rule: a, when: x == 0, value: 5}
          - {rule: b, when: x <= 1, value: 6}
          - {rule: c, when: y == 0, default: open}
    """
    spec = binary_spec(tmp_path, "x", more=rules)
    assert outcomes(spec, "array-api", "int8 [0, 1, 2]", "1") == {"int8 [5, 6, 2]"}
    assert outcomes(spec, "array-api", "int8 [0]", "0") == {"open"}


@pytest.mark.parametrize("spelling", ["clip", "clamp", "clipByValue", "CLIP-BY-VALUE"])
def test_other_names_of_an_op(spelling):
    assert BUNDLED.resolve(spelling) == "clip_by_value"


@pytest.mark.parametrize("spelling", ["clipp", "clmap", "tf.clip_by_value", "jnp.clip"])
def test_a_misspelt_op_gets_a_suggestion(spelling):
    with pytest.raises(ConformanceError, match=r"Did you mean 'clip_by_value'\?"):
        BUNDLED.resolve(spelling)


def test_each_bundled_name_means_one_op():
    for op in BUNDLED.ops:
        assert {BUNDLED.resolve(name) for name in (BUNDLED.spec(op).op, *BUNDLED.spec(op).aliases)} == {op}


def test_a_users_spec_replaces_a_bundled_one_but_not_another_of_theirs(tmp_path):
    written(tmp_path, SPEC.replace("op: mine", "op: minimum"), "one.yaml")
    assert "lower" in Catalog([tmp_path]).spec("minimum").let
    written(tmp_path, SPEC.replace("op: mine", "op: minimum"), "two.YML")
    with pytest.raises(ConformanceError, match=r"two\.YML:1: op: .*one\.yaml is a spec of this op too"):
        Catalog([tmp_path])


def test_hidden_files_in_a_folder_of_specs_are_passed_over(tmp_path):
    written(tmp_path, SPEC)
    written(tmp_path, "\0", "._mine.yaml")
    assert Catalog([tmp_path]).own == ["mine"]
