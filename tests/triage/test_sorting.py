"""Given failures are sorted into causes."""

from experiment_support import experiments_on, failure_of

from conformance.triage.sorting import Triage

LOSES_NAN_AND_A_STRIDE = "return np.where(x != x, y, np.minimum(x, y)) + (not y.flags.c_contiguous)"


def causes_of(folder, op, body, *calls):
    with experiments_on(folder, op, body) as experiments:
        triage = Triage(experiments, "k", 2, [])
        for operands in calls:
            triage.examine([("grid", failure_of(experiments, *operands))])
    return {
        " ".join(str(each) for trigger in cause.triggers for each in trigger.conditions): cause
        for cause in triage.causes.values()
    }


def test_failures_of_one_fault_are_one_cause(tmp_path):
    calls = [("float32 [nan]", "float32 [1]"), ("float64(5, 9) [2, nan]", "-7"), ("float16 nan", "float16 [inf, 0]")]
    causes = causes_of(tmp_path, "minimum", "return np.where(x != x, y, np.minimum(x, y))", *calls)
    assert list(causes) == ["nan(x)"]
    assert causes["nan(x)"].failing_calls == 3
    assert {each.name for each in causes["nan(x)"].dtypes} == {"float16", "float32", "float64"}


def test_a_call_with_two_faults_gives_both(tmp_path):
    both = ("float32 [nan, 1, 2]", "float32 [5, 5, 5] steps=(2)")
    causes = causes_of(tmp_path, "minimum", LOSES_NAN_AND_A_STRIDE, ("float32 [nan]", "float32 [1]"), both)
    assert list(causes) == ["nan(x)", "strided(y)"]


def test_ids_do_not_depend_on_the_failures_that_came_first(tmp_path):
    ones = [("float32 [nan]", "float32 [1]"), ("float32 [1, 2]", "float32 [5, 5] steps=(2)")]
    others = [("float64(3, 4) [-9]", "float64(3, 4) [1e9] steps=(-1, 1)"), ("float16(70) [0, nan]", "float16 3")]
    first, second = (causes_of(tmp_path, "minimum", LOSES_NAN_AND_A_STRIDE, *each).values() for each in (ones, others))
    assert {each.id for each in first} == {each.id for each in second}
    assert len(first) == 2


def test_a_gross_error_is_not_filed_under_one_of_rounding(tmp_path):
    body = "return np.where(x > 1000, 0, np.exp(x) * x.dtype.type(1.00001))"
    causes = causes_of(tmp_path, "exp", body, ("float32 [0.5, 1.5]",), ("float32 [1, 2000]",))
    assert list(causes) == ["off-by(1024)", "large(x)"]  # 1e-5 is up to 168 ulp
    assert causes["large(x)"].threshold == "above 1000.0 in float32"
