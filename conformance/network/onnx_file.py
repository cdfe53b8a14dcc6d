"""Read an ONNX file. Its symbolic sizes are fixed, and what depends only on shapes and constants is worked out."""

import math
import random
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from conformance import limits
from conformance.errors import ConformanceError
from conformance.model.dtypes import Array, dtype_of
from conformance.network.onnx_node import NotCovered, OnnxNode, constant
from conformance.network.onnx_ops import TRANSLATIONS
from conformance.network.steps import Network, Node, Tensor
from conformance.spec.catalog import Catalog

_OWN_DOMAINS = ("", "ai.onnx")
_MOST_FOLDED = 1 << 16  # elements
_BATCHES, _LENGTHS = range(1, 3), range(5, 48)


def read_network(path: Path, catalog: Catalog, given: Mapping[str, int], draws: int, seed: int) -> Network:
    model = _loaded(path)
    constants = {each.name for each in model.graph.initializer}
    inputs = [each for each in model.graph.input if each.name not in constants]
    symbols = {name: not axis for each in inputs for axis, name in enumerate(_sizes(each)) if isinstance(name, str)}
    for name in sorted(given.keys() - symbols):
        raise ConformanceError(f"--size {name}: {path} has no such size. It has {', '.join(symbols) or 'none'}")
    network, chance = (
        Network(max(each.version for each in model.opset_import if each.domain in _OWN_DOMAINS)),
        random.Random(seed),
    )
    for _ in range(draws):
        sizes = {name: chance.choice(_BATCHES if is_first else _LENGTHS) for name, is_first in symbols.items()} | dict(
            given
        )
        if sizes not in network.sizes:
            network.sizes.append(sizes)
            _Walk(model, path, given, network, catalog, sizes).run(inputs)
    return network


def _loaded(path: Path) -> onnx.ModelProto:
    try:
        model = onnx.load_model(path, format="protobuf", load_external_data=False)
    except OSError as error:
        raise ConformanceError(f"{path}: cannot be read: {error.strerror}") from None
    except DecodeError:
        raise ConformanceError(f"{path}: not an ONNX model. It may be cut short, or a pointer of Git LFS") from None
    if not model.graph.node or not any(each.domain in _OWN_DOMAINS for each in model.opset_import):
        raise ConformanceError(f"{path}: not an ONNX model, or one without nodes of ONNX's own operators")
    if len(model.graph.node) > limits.MODEL_NODES:
        raise ConformanceError(f"{path}: {len(model.graph.node):,} nodes are past the limit of {limits.MODEL_NODES:,}")
    for each in filter(onnx.external_data_helper.uses_external_data, model.graph.initializer):
        if not (file := path.parent / onnx.external_data_helper.ExternalDataInfo(each).location).is_file():
            raise ConformanceError(f"{path}: its weights are in {file}, which is missing")
    return model


def _sizes(value: onnx.ValueInfoProto) -> list[int | str]:
    """A size with no name is called after its place."""
    return [
        each.dim_value
        if each.HasField("dim_value") and each.dim_value >= 0
        else each.dim_param or f"{value.name}.{axis}"
        for axis, each in enumerate(value.type.tensor_type.shape.dim)
    ]


class _Walk:
    def __init__(
        self,
        model: onnx.ModelProto,
        path: Path,
        given: Mapping[str, int],
        network: Network,
        catalog: Catalog,
        sizes: Mapping[str, int],
    ) -> None:
        self._model, self._path, self._given, self._network, self._catalog = model, path, given, network, catalog
        self._sizes = sizes
        self._stated = {each.name: each for each in (*model.graph.value_info, *model.graph.output)}
        self._tensors: dict[str, Tensor] = {}

    def run(self, inputs: list[onnx.ValueInfoProto]) -> None:
        for stored in self._model.graph.initializer:
            with suppress(NotCovered):
                dtype = _tensor(stored.data_type, []).dtype
                self._tensors[stored.name] = Tensor(tuple(stored.dims), dtype, partial(self._values, stored))
        for each in inputs:
            with suppress(NotCovered):
                self._tensors[each.name] = self._described(each)
        for proto in self._model.graph.node:
            node = Node(_name(proto), proto.op_type)
            try:
                self._take(node, proto)
            except NotCovered as error:
                self._network.nodes[node] = str(error)
                for name in (each for each in proto.output if each in self._stated.keys() - self._tensors):
                    with suppress(NotCovered):
                        self._tensors[name] = self._described(self._stated[name])

    def _values(self, stored: onnx.TensorProto) -> Array:
        copy = onnx.TensorProto()  # reading external data would keep it in the model
        copy.CopyFrom(stored)
        try:
            return numpy_helper.to_array(copy, str(self._path.parent))
        except (OSError, ValueError, onnx.checker.ValidationError) as error:
            raise ConformanceError(f"{self._path}: {stored.name} cannot be read: {error}") from None

    def _described(self, value: onnx.ValueInfoProto) -> Tensor:
        sizes = [self._sizes.get(each, -1) if isinstance(each, str) else each for each in _sizes(value)]
        if not value.type.tensor_type.HasField("shape") or -1 in sizes:
            raise NotCovered("the shape of its result is known only when the model runs")
        return _tensor(value.type.tensor_type.elem_type, sizes)

    def _take(self, node: Node, proto: onnx.NodeProto) -> None:
        opset = self._network.opset
        if proto.domain not in _OWN_DOMAINS or not onnx.defs.has(proto.op_type, opset):
            raise NotCovered(f"it is no operator of ONNX's opset {opset}")
        if any(each and each not in self._tensors for each in proto.input):
            raise NotCovered("the shape or the dtype of an input is not known")
        inputs, names = {each: self._tensors[each] for each in proto.input if each}, list(filter(None, proto.output))
        if (values := self._folded(proto, inputs)) is not None:
            self._tensors |= {name: constant(each) for name, each in zip(names, values, strict=False)}
            return
        schema = onnx.defs.get_schema(proto.op_type, opset)
        outputs = list(map(self._inferred(proto, schema, inputs).__getitem__, names))
        self._tensors |= dict(zip(names, outputs, strict=True))
        if proto.op_type not in TRANSLATIONS:
            raise NotCovered("there is no op for it")
        read = OnnxNode(node, proto, schema, list(map(inputs.get, proto.input)), outputs, self._catalog)
        TRANSLATIONS[proto.op_type](read)
        self._network.steps += read.finished()
        self._network.nodes.setdefault(node, "")

    def _folded(self, proto: onnx.NodeProto, inputs: dict[str, Tensor]) -> list[Array] | None:
        """None for a node that computes."""
        if proto.op_type in ("Shape", "Size"):
            feeds = {name: np.broadcast_to(np.float32(0), each.shape) for name, each in inputs.items()}
        else:
            feeds = _small_constants(inputs)
        is_fixed = not any(each.HasField("g") for each in proto.attribute) and not proto.op_type.startswith("Random")
        if len(feeds) < len(inputs) or not is_fixed:
            return None
        # By itself, a node would be taken for one of the latest opset.
        outputs = [helper.make_empty_tensor_value_info(each) for each in proto.output if each]
        graph = helper.make_graph([proto], "", [], outputs)
        try:
            with np.errstate(all="ignore"):
                return list(
                    map(np.asarray, ReferenceEvaluator(graph, {proto.domain: self._network.opset}).run(None, feeds))
                )
        except Exception as error:  # each operator has its own
            raise NotCovered(f"its value cannot be worked out: {error}") from None

    def _inferred(
        self, proto: onnx.NodeProto, schema: onnx.defs.OpSchema, inputs: dict[str, Tensor]
    ) -> dict[str, Tensor]:
        types = {
            name: helper.make_tensor_type_proto(helper.np_dtype_to_tensor_dtype(each.dtype.numpy), each.shape)
            for name, each in inputs.items()
        }
        data = {name: numpy_helper.from_array(each) for name, each in _small_constants(inputs).items()}
        try:
            found = onnx.shape_inference.infer_node_outputs(
                schema, proto, types, data, None, list(self._model.opset_import)
            )
        except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
            cause = f"ONNX rejects it: {str(error).strip().splitlines()[0]}"
            if drawn := ", ".join(f"{name}={size}" for name, size in self._sizes.items() if name not in self._given):
                advice = f"That is with {drawn}, which were drawn. Choose them with --size NAME=N"
                raise ConformanceError(f"{self._path}: {_name(proto)}: {cause}. {advice}") from None
            raise NotCovered(cause) from None
        return {
            name: self._described(helper.make_value_info(name, found.get(name, onnx.TypeProto())))
            for name in proto.output
            if name
        }


def _name(proto: onnx.NodeProto) -> str:
    return proto.name or f"{proto.op_type}:{''.join(proto.output[:1])}"


def _small_constants(inputs: dict[str, Tensor]) -> dict[str, Array]:
    return {name: e.values() for name, e in inputs.items() if e.values and math.prod(e.shape) <= _MOST_FOLDED}


def _tensor(element_type: int, shape: list[int]) -> Tensor:
    with suppress(KeyError):
        if dtype := dtype_of(np.empty(0, helper.tensor_dtype_to_np_dtype(element_type))):
            return Tensor(tuple(shape), dtype)
    raise NotCovered("its dtype is none of those that are tested")
