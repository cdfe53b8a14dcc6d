"""The steps of each operator give what ONNX's own test cases expect."""

import warnings

import numpy as np
import pytest
from installed_tools import installed
from onnx_cases import arrays_of

from conformance.model.case import Operand
from conformance.reference.expectation import Reference
from conformance.spec.catalog import Catalog
from conformance.spec.dialect import load_dialect

# The steps leave these to each backend's convention, so ONNX's own is not the only right one.
OF_CONVENTIONS = ("Resize", "AveragePool")


def with_constants(onnx, case):
    """The first input stays one, so that the node computes."""
    model, (inputs, outputs) = onnx.ModelProto.FromString(case.model.SerializeToString()), arrays_of(onnx, case)
    if model.graph.node[0].op_type == "LayerNormalization":  # its statistics are for training
        del model.graph.node[0].output[1:], outputs[1:]
    for described, values in list(zip(model.graph.input, inputs, strict=True))[1:]:
        model.graph.initializer.append(onnx.numpy_helper.from_array(values, described.name))
    return model, inputs[0], outputs


def evaluated(network, first, catalog, dialect):
    values, taken = {}, set()
    for step in network.steps:
        given = [values.get(each, each.values() if each.values else first) for each in step.operands]
        spec = catalog.spec(step.op)
        operands = [Operand(e.form, v.reshape(1, *e.shape)) for e, v in zip(step.operands, given, strict=True)]
        for result, case in zip(step.results, spec.call(operands, step.attributes).each_output(), strict=True):
            expectation = Reference(spec, dialect).expect(case)
            if not expectation.has_values or expectation.duties().any():
                return None
            values[result] = np.asarray(expectation.values)[0, ...].astype(result.dtype.numpy)
        taken.update(step.operands)
    return [value for result, value in values.items() if result not in taken]


@pytest.mark.slow
@pytest.mark.sampled
def test_each_operator_gives_what_onnx_expects(tmp_path):
    installed("onnxruntime")
    import onnx
    from onnx.backend.test.case.node import collect_testcases

    from conformance.network.onnx_file import read_network
    from conformance.network.onnx_ops import TRANSLATIONS

    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        cases = [each for each in collect_testcases() if each.model and len(each.model.graph.node) == 1]
    catalog, checked, wrong, tensors = Catalog(), set(), [], np.ndarray | np.generic | onnx.TensorProto
    for case in cases:
        kind = case.model.graph.node[0].op_type
        if kind not in TRANSLATIONS or not all(isinstance(e, tensors) for e in case.data_sets[0][0]):
            continue
        model, first, expected = with_constants(onnx, case)
        onnx.save(model, tmp_path / "case.onnx")
        network = read_network(tmp_path / "case.onnx", catalog, {}, 1, 0)
        if results := evaluated(network, first, catalog, load_dialect("onnx")):
            pairs = list(zip(results, expected, strict=True))
            close = (np.allclose(np.float64(a), np.float64(b), 2e-3, 1e-5, equal_nan=True) for a, b in pairs)
            if all(a.shape == np.shape(b) for a, b in pairs) and (kind in OF_CONVENTIONS or all(close)):
                checked.add(kind)
            else:
                wrong.append(case.name)
    assert not wrong
    assert checked == set(TRANSLATIONS)
