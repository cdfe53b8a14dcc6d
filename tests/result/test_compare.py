from sample_results import fail, result

from conformance.report.changes import print_comparison
from conformance.result.compare import Comparison, compare_results
from conformance.result.model import Answer


def ids(findings):
    return [finding.id for finding in findings]


def test_an_upgrade_that_changes_only_versions_and_error_text_is_no_change():
    old = result([fail(backend="tensorflow@old")], backends=["tensorflow@old"], probed=True)
    new = result([fail(backend="tensorflow")], backends=["tensorflow"], probed=True)
    new.backends[0].versions = {"lib": "2.0"}
    new.probes[0].answers["int32, float32"] = Answer(text="TypeError: other words")
    comparison = compare_results(old, new)
    assert comparison == Comparison(versions=[("tensorflow: lib", "1.0", "2.0")], cells_compared=36)
    assert not comparison.has_change


def test_new_fixed_and_changed_fails_and_changed_answers(capsys):
    old = result([fail("gone", "maximum"), fail("other")], probed=True)
    new = result([fail("new", "clip_by_value"), fail("other", dtypes=["float16", "float32"])], probed=True)
    new.findings[1].evidence.actual = "float32 [0.0, 0.0]"
    new.probes[0].answers["int32, float32"] = Answer(dtype="float32", text="[1, 2]")
    comparison = compare_results(old, new)
    assert (ids(comparison.new), ids(comparison.fixed), comparison.has_new_failure) == (["new"], ["gone"], True)
    print_comparison(comparison, old, new)
    text = capsys.readouterr().out
    assert "now also in float16; no longer in float64;" in text
    assert "gave float32 [1.0, 1.0], and now gives float32 [0.0, 0.0]" in text
    assert "maximum on numpy: fail -> pass: float32, float64" in text
    assert "clip_by_value(int32, float32): float64 [1, 2] -> float32 [1, 2]" in text


def test_what_was_not_run_is_not_fixed():
    old = result([fail()])
    for new in [
        result(ops=["maximum"]),
        result(backends=["c"]),
        result(gaps={("minimum", "numpy", "float64")}),
        result(incomplete=True),
    ]:
        comparison = compare_results(old, new)
        assert (comparison.fixed, ids(comparison.unchecked)) == ([], ["a1b2c3d4"])
        assert comparison.has_change
        assert not comparison.has_new_failure


def test_two_environments_in_both_runs_are_each_compared_with_themselves():
    backends = ["numpy", "numpy@old"]
    old = result([fail(backend="numpy@old")], backends=backends)
    new = result([fail(backends=backends)], backends=backends[::-1])
    assert [finding.backends for finding in compare_results(old, new).new] == [["numpy"]]
