"""Reading a dialect, and how its layers combine."""

import pytest
from spec_support import outcomes, own_dialect, written

from conformance import bundled
from conformance.errors import ConformanceError
from conformance.spec.dialect import SECTIONS, bundled_dialects, load_dialect


@pytest.mark.parametrize("name", bundled_dialects())
def test_a_bundled_dialect_picks_only_what_specs_offer_and_cites_a_source(name, tmp_path):
    # A run takes the bundled files on trust, so a copy is checked.
    dialect = own_dialect(tmp_path, (bundled.DIALECTS / f"{name}.yaml").read_text(encoding="utf-8"))
    assert dialect.name == name
    layer = load_dialect(name).layers[-1][0]
    for answers in (layer, *layer.ops.values()):
        cited = {**answers.rules, **{key: getattr(answers, key) for key in SECTIONS if getattr(answers, key)}}
        assert [key for key, answer in cited.items() if not answer.source] == []


def test_the_nearest_layer_wins_and_within_it_the_pick_for_an_op(tmp_path):
    written(tmp_path, "extends: numpy\nops: {'add, subtract': {rules: {overflow: refuse}}}", "base é.yaml")
    assert outcomes("add", own_dialect(tmp_path, "extends: base é.yaml"), "int8 127", "1") == {"refused"}
    dialect = own_dialect(
        tmp_path,
        """
        extends: base é.yaml
        ops: {subtract: {rules: {overflow: open}}}
        rules: {overflow: {pick: saturate, dtypes: {unsigned: wrap, uint16: refuse}}}
        """,
    )
    assert outcomes("add", dialect, "int8 127", "1") == {"int8 127"}
    assert outcomes("add", dialect, "uint8 255", "1") == {"uint8 0"}
    assert outcomes("add", dialect, "uint16 65535", "1") == {"refused"}
    assert outcomes("subtract", dialect, "int8 -128", "1") == {"open"}
    assert outcomes("add", dialect, "int32 1", "float32 1") == {"float64 2.0"}


def test_an_op_that_does_not_offer_a_general_pick_keeps_its_default(tmp_path):
    dialect = own_dialect(tmp_path, "extends: numpy\nrules: {nan: second}")
    assert outcomes("minimum", dialect, "float32 nan", "1") == {"float32 1.0"}
    assert outcomes("relu", dialect, "float32 nan") == {"float32 nan"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: nmpy", "1: extends: unknown dialect 'nmpy'. Did you mean 'numpy'?"),
        ("extends: dialect.yaml", "1: extends: 'dialect.yaml' ends up extending itself"),
        ("rules:\n  overflw: wrap", "2: rules.overflw: unknown rule 'overflw'. Did you mean 'overflow'?"),
        ("rules:\n  overflow: warp", "2: rules.overflow: unknown option 'warp'. Did you mean 'wrap'?"),
        ("rules:\n  overflow: []", "2: rules.overflow.pick: expected at least 1"),
        ("rules:\n  overflow: wrap\n  Overflow: open", "3: rules.Overflow: this key is repeated"),
        ("rules:\n  nan:\n    pick: skip\n    dtypes:\n      f61: open", "5: rules.nan.dtypes.f61: unknown dtype"),
        ("ops:\n  mnimum: {}", "2: ops.mnimum: unknown op 'mnimum'. Did you mean 'minimum'?"),
        ("ops:\n  relu:\n    rules: {nan: second}", "3: ops.relu.rules.nan: unknown option 'second'"),
        ("promotion:\n  widens:\n    f32: f64\n    float32: f64", "4: promotion.widens.float32: this key is repeated"),
        (
            "promotion:\n  otherwise: refused",
            "2: promotion.otherwise: 'refused' is not allowed here. Did you mean 'refuse'?",
        ),
        (
            "scalars:\n  table:\n    integer: {flaot: open}",
            "3: scalars.table.integer.flaot: 'flaot' is not allowed here",
        ),
        (
            "scalars:\n  table:\n    integer: {float: refused}",
            "3: scalars.table.integer.float: unknown dtype 'refused'. Did you mean 'refuse'?",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line(text, message, tmp_path):
    with pytest.raises(ConformanceError) as caught:
        own_dialect(tmp_path, text)
    assert f"dialect.yaml:{message}" in str(caught.value)
