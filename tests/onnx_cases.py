"""The node test cases that ship in the onnx package."""

import importlib
import warnings

import numpy as np
from installed_tools import module


def arrays_of(onnx, case):
    """Its inputs, and its outputs."""
    return [
        [onnx.numpy_helper.to_array(each) if isinstance(each, onnx.TensorProto) else np.asarray(each) for each in side]
        for side in case.data_sets[0]
    ]


def cases_of(operator, file):
    onnx = module("onnx", 'pip install ".[onnxruntime]"')
    cases = importlib.import_module("onnx.backend.test.case.node")
    with warnings.catch_warnings(action="ignore"):
        # Importing a module registers its cases. collect_testcases() would build those of every operator.
        importlib.import_module(f"{cases.__name__}.{file}")
    for case in cases._NodeTestCases:
        node, *others = case.model.graph.node
        if node.op_type == operator and not others and "expanded" not in case.name:
            inputs, outputs = arrays_of(onnx, case)
            given = iter(inputs)
            attributes = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
            yield case.name, [next(given) if name else None for name in node.input], attributes, outputs
