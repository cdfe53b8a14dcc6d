"""The spec of an op that a Python function defines."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np

from conformance.model.dtypes import DType
from conformance.model.layout import Shape
from conformance.spec.accuracy import Limit
from conformance.spec.expression import Expression
from conformance.spec.geometry import Geometry
from conformance.spec.op import ResultSpec, Spec, Special
from conformance.spec.program import Called, Constant, Converted, Given, Graph, Moved, OpStep, Picked, Placed
from conformance.spec.signature import Pattern, Signature
from conformance.trace.function import PlainFunction
from conformance.yamlfile import Place


@dataclass(frozen=True)
class Sample:
    """A call that the function takes."""

    shapes: tuple[Shape, ...]
    dtypes: tuple[DType, ...]
    attributes: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class FunctionProgram:
    function: PlainFunction
    sample: Sample
    signature: Signature  # of its operands
    accuracy: Limit | None
    ranks: range = range(0)
    result: int = 0

    def graph(self, shapes: Sequence[Shape], dtypes: Sequence[DType], attributes: Mapping[str, Any]) -> Graph | None:
        return self.function.graph(shapes, dtypes, attributes)

    def dtype(self, dtypes: Sequence[DType]) -> DType | None:
        graph = self.graph(self.sample.shapes, dtypes, self.sample.attributes)
        return graph.outputs[self.result].dtype if graph else None

    @property
    def strictness(self) -> str:
        stated = str(self.accuracy or "").replace(" of the true value", "")
        if self.function.stopped:
            return stated or "exactly"
        return f"{stated} beyond rounding" if stated else "within the rounding of its steps"

    @cached_property
    def sampled(self) -> Graph:
        graph = self.graph(self.sample.shapes, self.sample.dtypes, self.sample.attributes)
        assert graph is not None
        return graph

    def outline(self, shapes: Sequence[Shape], attributes: Mapping[str, Any]) -> tuple[Shape | None, int]:
        """The result's shape, and the call's terms. No call has an empty tensor, which few functions are meant for."""
        return self._outline(tuple(shapes), tuple(attributes.items()))

    @cache  # noqa: B019
    def _outline(self, shapes: tuple[Shape, ...], attributes: Any) -> tuple[Shape | None, int]:
        graph = self.graph(shapes, self.sample.dtypes, dict(attributes)) if all(map(all, shapes)) else None
        if graph is None or len(graph.outputs) != len(self.sampled.outputs):
            return None, 0
        result = graph.outputs[self.result]
        return result.shape if result.size else None, graph.terms


class FunctionSpec(Spec):
    steps: Any

    @classmethod
    def of(cls, program: FunctionProgram, **fields: Any) -> FunctionSpec:
        count = len(program.sampled.outputs)
        results = {f"result_{at + 1}": ResultSpec() for at in range(count if count > 1 else 0)}
        return cls.model_construct(steps=program, value="its steps", results=results, **fields)

    @property
    def program(self) -> FunctionProgram:
        return self.steps  # type: ignore[no-any-return]

    @cached_property
    def outputs(self) -> tuple[Spec, ...]:
        shared = {key: getattr(self, key) for key in self.model_fields_set - {"steps", "results"}}
        programs = (replace(self.program, result=at) for at in range(len(self.results)))
        return tuple(FunctionSpec.model_construct(steps=each, **shared) for each in programs) or (self,)

    @cached_property
    def signature(self) -> Signature:
        program = self.program
        if program.ranks:
            return Signature((Pattern(),) * len(self.operands), Pattern(), leader=program.signature.leader)
        return replace(program.signature, shaper=lambda *call: program.outline(*call)[0])

    @cached_property
    def rules(self) -> tuple[Special, ...]:
        return ()

    @cached_property
    def is_approximate(self) -> bool:
        exact = Given | Constant | Converted | Moved | Picked | Placed | Called
        is_computed = any(each.dtype.is_float and not isinstance(each, exact) for each in self.program.sampled.nodes)
        return is_computed or self.program.accuracy is not None

    @cached_property
    def summed(self) -> list[str]:
        """The sample's dimensions mostly differ in length."""
        sample, lengths = self.program.sample, set[int]()
        for step in (each for each in self.program.sampled.nodes if isinstance(each, OpStep)):
            sizes = Geometry(step.spec.signature, [each.shape for each in step.inputs], step.attributes).sizes
            lengths |= {sizes[name] for name in step.spec.summed}
        sizes = Geometry(self.signature, sample.shapes, sample.attributes).sizes
        return [name for name in self.signature.dimensions if sizes[name] in lengths]

    def terms(self, geometry: Geometry) -> int:
        if self.program.ranks:
            return super().terms(geometry)
        return self.program.outline([each or () for each in geometry.shapes], geometry.attributes)[1]

    def formulas(self) -> Iterator[tuple[Place, Expression]]:
        """Its numbers, around which values are tried."""
        for node in self.program.sampled.nodes:
            if isinstance(node, Constant) and node.size == 1 and np.isfinite(number := float(np.ravel(node.known)[0])):  # type: ignore[arg-type]
                yield ("value",), abs(number)
