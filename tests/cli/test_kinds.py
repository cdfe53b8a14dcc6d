"""Ops chosen by kind and pattern, shown by kind, and suggested."""

import json
import re
from pathlib import Path

import pytest
from command_line import conformance, stored_result

import conformance as package
from conformance import bundled
from conformance.errors import ConformanceError

pytestmark = pytest.mark.usefixtures("own_project")
QUICK = "run -b kernels.py --dtype int8 --profile quick -j 1"


@pytest.fixture(autouse=True)
def kernels(own_project):
    Path("kernels.py").write_text("from numpy import minimum\n")


def ops_in(kind):
    return sorted(path.stem for path in (bundled.SPECS / kind).glob("*.yaml"))


def own_specs():
    """One that replaces a bundled op, and one new op."""
    text = (bundled.SPECS / "arithmetic/negative.yaml").read_text()
    Path("mine").mkdir()
    Path("mine/negative.yaml").write_text(text)
    Path("mine/my_flip.yaml").write_text(re.sub(r"(?m)^aliases:.*\n", "", text).replace("op: negative", "op: my_flip"))


def test_a_kind_may_hold_ops_that_no_backend_has_but_not_only_such():
    conformance(f"{QUICK} --op 'Selection,MIN*'")
    run = stored_result()["run"]
    assert run["op_kinds"] == dict.fromkeys(ops_in("selection"), "selection")
    assert "--op Selection --op 'MIN*'" in run["command"]
    conformance(f"{QUICK} --op selection,relu,normalizing --shard 1/1 --out part")
    printed = conformance("merge part --out whole", exits=2)
    assert re.findall(r"'(\w+)' was asked for", printed) == ["relu", "normalising"]
    assert stored_result("whole")["run"]["op_kinds"]["softmax"] == "normalising"


def test_a_pattern_still_covers_an_op_whose_spec_has_gone():
    own_specs()
    Path("kernels.py").write_text("from numpy import minimum, negative as my_flip\n")
    conformance(f"{QUICK} --spec mine --op own,minimum")
    assert stored_result()["run"]["op_kinds"] == {"my_flip": "own", "minimum": "selection"}
    conformance("accept --coverage")
    conformance(f"{QUICK} --op 'min*'")
    assert "there is no spec of this op" in conformance(f"{QUICK} --op 'm[iy]*'", exits=1)


def test_list_shows_each_op_beside_its_kind():
    own_specs()
    rows = dict(line.split(None, 1) for line in conformance("list --spec mine").split("by kind\n")[1].splitlines())
    assert rows["arithmetic"] == ", ".join(ops_in("arithmetic"))
    assert list(rows.items())[-1] == ("own", "my_flip")


def test_a_large_table_has_headings_and_an_old_result_has_none():
    Path("kernels.py").write_text(
        "from numpy import equal, greater, greater_equal, less, less_equal, not_equal\n"
        "from numpy import bitwise_and, bitwise_not, bitwise_or, bitwise_xor\n"
    )
    printed = conformance(f"{QUICK} --op comparison,bits,sums --shard 1/1 --out part")
    assert re.search(r"\nbits\n  bitwise_and +pass.*\ncomparison\n  equal +pass", printed, re.DOTALL)
    assert "\nsums\n" not in printed
    assert "| **bits** |  |\n| `bitwise_and` | pass" in Path("part/summary.md").read_text()
    old = stored_result("part")
    del old["run"]["op_kinds"], old["run"]["asked"], old["run"]["named_ops"]
    Path("part/result.json").write_text(json.dumps(old))
    assert re.search(r"\nequal +pass", conformance("merge part --out whole"))


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        ("torch.nn.functional.Softmax", "Did you mean 'softmax'?"),
        ("sofmax", "Did you mean 'softmax'?"),
        ("einsum", "`conformance list` shows the ops of each kind: activation, "),
        ("normalization", "Did you mean the kind 'normalising'?"),
        ("zz*", "no op matches 'zz*'"),
    ],
)
def test_a_word_that_chooses_nothing(word, answer):
    assert answer in conformance(f"{QUICK} --op '{word}'", exits=2)


def test_where_one_op_is_needed_a_kind_or_a_pattern_lists_its_ops():
    assert f"Choose from: {', '.join(ops_in('rounding'))}." in conformance("try rounding 1.5", exits=2)
    with pytest.raises(ConformanceError, match=r"That is a pattern.*reduce_max, reduce_mean"):
        package.check(abs, "reduce_*")
