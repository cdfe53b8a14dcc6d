"""From one cluttered failing call to the minimal one."""

import pytest
from experiment_support import experiments_on, failure_of

from conformance.shrink.structure import shrink_structure
from conformance.shrink.values import shrink_values
from conformance.spec.calls import format_call


def shrunk(folder, op, body, *operands, **attributes):
    with experiments_on(folder, op, body) as experiments:
        failure = failure_of(experiments, *operands, **attributes)
        minimal = shrink_values(experiments, shrink_structure(experiments, failure))
        assert experiments.first([minimal.case], failure)
        return minimal.case, format_call(experiments.spec, minimal.case)[0]


def test_all_that_does_not_matter_goes(tmp_path):
    x, y = "float32(3, 1, 7) [-5, nan, 1e30] steps=(2, 1, -1)", "float64(4, 7) [inf, 0.25] order=(1, 0)"
    _, operands = shrunk(tmp_path, "minimum", "return np.where(x != x, y, np.minimum(x, y))", x, y)
    assert operands == {"x": "float32 [nan]", "y": "float32 [1.0]"}


def test_a_length_shrinks_to_its_threshold(tmp_path):
    case, _ = shrunk(tmp_path, "abs", "return np.abs(x) + (x.size > 1000)", "int32(70, 300) [-7, 99]")
    assert case.operands[0].shape == (1001,)


def test_a_layout_stays_in_just_the_operand_that_has_the_fault(tmp_path):
    body = "return np.add(x, y) + (not y.flags.c_contiguous)"
    case, _ = shrunk(tmp_path, "add", body, "int32(9) [1] steps=(3)", "int32(9) [2] steps=(-2) offset=3")
    assert [(each.shape, each.layout.kinds) for each in case.operands] == [((2,), ()), ((2,), ("stepped",))]


def test_each_dimension_shrinks_by_itself(tmp_path):
    body = "return x @ y + (x.shape[-1] > 4 and y.ndim > 1 and y.shape[-1] > 2)"
    case, _ = shrunk(tmp_path, "matmul", body, "int32(2, 6, 40) [3, -1]", "int32(3, 1, 40, 9) [7, 0, 2]")
    assert [each.shape for each in case.operands] == [(1, 5), (5, 3)]


def test_attributes_shrink_with_their_axes(tmp_path):
    body = "return np.pad(x, widths, mode) + any(after > 3 for _, after in widths)"
    case, _ = shrunk(tmp_path, "pad", body, "int32(3, 4) [5]", widths=[[2, 1], [7, 9]], mode="wrap")
    assert (case.operands[0].shape, case.attributes) == ((1,), {"widths": ((0, 4),), "mode": "constant"})


@pytest.mark.parametrize(("condition", "buffers"), [("np.shares_memory(x, y)", [1, 1]), ("True", [0, 0])])
def test_operands_go_on_sharing_a_buffer_only_if_that_matters(condition, buffers, tmp_path):
    shared = "int32 [4, 5, 6] buffer=1"
    case, _ = shrunk(tmp_path, "add", f"return x + y + {condition}", shared, shared)
    assert [(each.buffer, each.shape) for each in case.operands] == [(each, (1,)) for each in buffers]


def test_it_does_not_slip_into_another_symptom(tmp_path):
    case, _ = shrunk(tmp_path, "abs", "assert x.size > 2; return np.abs(x) + 1", "int32(50) [3]")
    assert case.operands[0].shape == (3,)
