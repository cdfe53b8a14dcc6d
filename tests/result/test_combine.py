from itertools import permutations

from sample_results import differs, fail

from conformance.result.combine import combine_cells, combine_findings
from conformance.result.model import Cell, Sweep


def cell(verdict, dtype="int16", **fields):
    return Cell(op="minimum", backend="c", dtype=dtype, verdict=verdict, **fields)


def test_the_parts_of_a_cell_add_up():
    def swept(verdict, wrong):
        return cell(verdict, calls=2, elements=9, sweep=Sweep(domain="every pair", total=18, tested=9, wrong=wrong))

    for parts in permutations([swept("pass", 0), swept("fail", 3), cell("skipped", note="why"), cell("gap", "int8")]):
        assert combine_cells(parts) == [
            cell("gap", "int8"),
            cell("fail", calls=4, elements=18, sweep=Sweep(domain="every pair", total=18, tested=18, wrong=3)),
        ]


def test_a_pass_outranks_a_skip_which_outranks_a_gap():
    assert combine_cells([cell("gap"), cell("skipped", note="why")]) == [cell("skipped", note="why")]
    assert combine_cells([cell("skipped", note="why"), cell("pass")]) == [cell("pass")]


def test_one_id_is_one_finding_in_any_order():
    old = fail(backend="numpy@old", dtypes=["float16"], known=True, triggers=[["y is nan"]], summary="Old.")
    parts = [differs(), fail("b2", known=True), old, fail(change="another answer")]
    first = combine_findings(parts)
    assert all(combine_findings(order) == first for order in permutations(parts))
    assert [finding.id for finding in first] == ["a1b2c3d4", "b2", differs().id]
    both = first[0]
    assert (both.backends, both.dtypes) == (["numpy", "numpy@old"], ["float16", "float32", "float64"])
    assert (both.known, both.change, both.failing_calls) == (False, "another answer", 62)
    assert both.triggers == [["x is nan"], ["y is nan"]]
