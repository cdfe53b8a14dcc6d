import numpy as np
import pytest
from hypothesis import find, given, settings

import conformance
from conformance.spec.catalog import Catalog

pytestmark = pytest.mark.usefixtures("own_project")
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=25)
FUNCTIONS = {"clip_by_value": np.clip, "floor_divide": np.floor_divide, "reduce_max": np.max, "argmin": np.argmin}


def holds(strategy, examine, examples=25):
    settings(SEEDED, max_examples=examples)(given(strategy)(examine))()


@pytest.mark.parametrize("op", FUNCTIONS)
def test_numpy_passes(op):
    def examine(case):
        with np.errstate(all="ignore"):
            case.verify(FUNCTIONS[op](*case.operands, **case.attributes))

    holds(conformance.cases(op, dtypes=["int8", np.float32], claims={"mixed_dtypes": False}, dialect="numpy"), examine)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("op", Catalog().ops)
def test_every_op_has_cases_whose_expected_result_is_allowed(op):
    holds(conformance.cases(op, dtypes="all"), lambda case: case.verify(case.expected), examples=15)


def test_cases_keep_to_the_claims():
    def examine(case):
        x, y = case.operands
        assert (x.dtype, x.shape) == (y.dtype, y.shape)
        assert x.dtype == np.uint16
        assert x.size >= 8
        assert x.flags.c_contiguous
        assert x.flags.writeable

    claims = {"forms": "tensor", "broadcast": "none", "layouts": [], "min_length": 8}
    holds(conformance.cases("minimum", dtypes="u16", claims=claims), examine)


def test_a_fault_is_found_and_shrunk():
    def examine(case):
        case.verify(np.where(np.isnan(case.operands[0]), 0, np.abs(case.operands[0])))

    with pytest.raises(AssertionError, match=r"abs\(float32 \[?nan\]?\)\n  allowed +float32 \[?nan"):
        holds(conformance.cases("abs", dtypes="f32"), examine, examples=200)


def test_verify_refuses_another_dtype_shape_or_type_and_a_changed_operand():
    case = find(conformance.cases("negative", dtypes="int8"), lambda case: True, settings=SEEDED)
    for wrong in (case.expected.astype(np.int16), case.expected[None], None):
        with pytest.raises(AssertionError, match="allowed"):
            case.verify(wrong)
    case.operands[0][...] += 1
    with pytest.raises(AssertionError, match="operand x was changed"):
        case.verify(case.expected)


def test_a_selection_with_no_cases_is_an_error():
    with pytest.raises(conformance.ConformanceError, match="there are no such cases"):
        conformance.cases("sqrt", dtypes="int8")
