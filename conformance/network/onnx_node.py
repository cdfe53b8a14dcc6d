"""One node of an ONNX model, as a translation reads it and adds its steps."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import onnx

from conformance import limits
from conformance.model.dtypes import FLOAT64, Array, DType, dtype_of
from conformance.model.layout import Shape
from conformance.network.steps import Node, Step, Tensor
from conformance.spec.calls import parse_attribute
from conformance.spec.catalog import Catalog
from conformance.spec.geometry import geometry_for
from conformance.spec.op import Spec


class NotCovered(Exception):
    """Its text says why a node has no steps."""


def constant(values: Array) -> Tensor:
    if (dtype := dtype_of(values)) is None:
        raise NotCovered(f"it has a tensor of {values.dtype.name}")
    return Tensor(values.shape, dtype, lambda: values)


class OnnxNode:
    def __init__(
        self,
        node: Node,
        proto: onnx.NodeProto,
        schema: onnx.defs.OpSchema,
        inputs: list[Tensor | None],
        outputs: list[Tensor],
        catalog: Catalog,
    ) -> None:
        self.node, self.schema, self.outputs, self._catalog = node, schema, outputs, catalog
        self._inputs, self._taken = inputs, set[Tensor]()
        self._given = {each.name: onnx.helper.get_attribute_value(each) for each in proto.attribute}
        self.steps: list[Step] = []

    @property
    def inputs(self) -> list[Tensor]:
        return [each for each in self._inputs if each]

    @property
    def x(self) -> Tensor:
        return self.inputs[0]

    def input(self, position: int) -> Tensor | None:
        return self._inputs[position] if position < len(self._inputs) else None

    def get(self, name: str, default: Any = None) -> Any:
        """An attribute, or the constant input that has taken its place in a later opset."""
        names = [each.name for each in self.schema.inputs]
        if name in names and (tensor := self.input(names.index(name))):
            if tensor.values is None:
                raise NotCovered(f"its `{name}` is known only when the model runs")
            return tensor.values().tolist()
        described = self.schema.attributes.get(name)
        if described and described.default_value.type:
            default = onnx.helper.get_attribute_value(described.default_value)
        value = self._given.get(name, default)
        return value.decode(errors="replace") if isinstance(value, bytes) else value

    def require(self, **expected: Any) -> None:
        for name, value in expected.items():
            if (given := self.get(name, value)) != value:
                raise NotCovered(f"no op has its {name}={given}")

    def number(self, value: float) -> Tensor:
        return constant(np.array(value, self.x.dtype.numpy))

    def reshaped(self, tensor: Tensor, shape: Shape) -> Tensor:
        if (values := tensor.values) is not None:
            return replace(tensor, shape=shape, values=lambda: values().reshape(shape))
        return tensor if tensor.shape == shape else self.step("reshape", tensor, shape=shape)

    def transposed(self, matrix: Tensor) -> Tensor:
        if (values := matrix.values) is not None:
            return replace(matrix, shape=matrix.shape[::-1], values=lambda: np.ascontiguousarray(values().T))
        return self.step("transpose", matrix, axes=(1, 0))

    def step(self, op: str, /, *operands: Tensor | float | None, is_product: bool = False, **given: Any) -> Tensor:
        """A float is a Python scalar. `is_product`: one matrix product gives its sums, so it may have many terms."""
        spec, tensors = self._catalog.spec(op), tuple(map(_operand, operands))
        try:
            read = {name: parse_attribute(spec, name, value) for name, value in given.items()}
        except ValueError as error:
            raise NotCovered(str(error)) from None
        first = tensors[spec.promoted[0]]
        attributes = spec.plain_attributes(first.shape, read)
        if (shapes := _shapes(spec, tensors, attributes)) is None:
            raise NotCovered(f"`{op}` does not take its shapes and attributes")
        dtype: DType = attributes.get(spec.target) or first.dtype
        results = tuple(Tensor(each, dtype) for each in shapes)
        most = limits.PRODUCT_TERMS if is_product else limits.TENSOR_ELEMENTS
        fitting = _shortened(spec, tensors, attributes, most)
        self._taken.update(tensors)
        self.steps.append(Step(self.node, op, fitting, attributes, results, is_shortened=fitting != tensors))
        return results[0]

    def finished(self) -> list[Step]:
        """The results that no step takes are the node's outputs, and must agree with what ONNX infers of those."""
        last = [each for step in self.steps for each in step.results if each not in self._taken]
        if [each.shape for each in last] != [each.shape for each in self.outputs]:
            raise NotCovered(f"`{self.steps[-1].op}` does not give all its outputs")
        outputs = dict(zip(last, self.outputs, strict=True))
        return [replace(step, results=tuple(outputs.get(e, e) for e in step.results)) for step in self.steps]


def _operand(given: Tensor | float | None) -> Tensor:
    if isinstance(given, Tensor):
        return given
    return Tensor((), FLOAT64, partial(np.array, given or 0.0), "omitted" if given is None else "scalar")


def _geometries(spec: Spec, tensors: tuple[Tensor, ...], attributes: dict[str, Any]) -> list[Any]:
    shapes = tuple(each.shape if each.form == "tensor" else None for each in tensors)
    return [geometry_for(each.signature, shapes, tuple(attributes.items())) for each in spec.outputs]


def _shapes(spec: Spec, tensors: tuple[Tensor, ...], attributes: dict[str, Any]) -> list[Shape] | None:
    shapes = [each.shape for each in _geometries(spec, tensors, attributes)]
    return None if None in shapes else shapes


def _shortened(spec: Spec, tensors: tuple[Tensor, ...], attributes: dict[str, Any], most: int) -> tuple[Tensor, ...]:
    """Axes of one length are halved together, the longest first, until the step is within the limits."""
    while True:
        geometry = _geometries(spec, tensors, attributes)[0]
        largest = max(map(math.prod, [geometry.shape, *(each.shape for each in tensors)]))
        if largest <= limits.TENSOR_ELEMENTS and spec.outputs[0].terms(geometry) <= most:
            return tensors
        lengths = sorted({size for each in tensors for size in each.shape if size > 1}, reverse=True)
        halves = (tuple(_halved(each, length) for each in tensors) for length in lengths)
        if not (tensors := next((each for each in halves if _shapes(spec, each, attributes)), ())):
            raise NotCovered(f"it is past the limit of {limits.TENSOR_ELEMENTS:,} elements")


def _halved(tensor: Tensor, length: int) -> Tensor:
    shape, values = tuple(size // 2 if size == length else size for size in tensor.shape), tensor.values
    return replace(tensor, shape=shape, values=values and (lambda: np.array(values()[tuple(map(slice, shape))])))
