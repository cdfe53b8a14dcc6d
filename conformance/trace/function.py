"""A user's function: how it is called, and its graph for any operands."""

import importlib
import inspect
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from conformance import limits
from conformance.model import exact
from conformance.model.dtypes import Array, DType
from conformance.model.layout import Shape
from conformance.spec.attribute import Attribute
from conformance.spec.expression import names_in
from conformance.spec.program import Called, Given, Graph, Node
from conformance.spec.sizes import size_of
from conformance.trace.operands import Fixed, Parameter, TensorOperand
from conformance.trace.tensor import Tensor, TooLarge, TooLong, check_size, dtype_for, tracing

_FRONT_ENDS = {"numpy": "numpy_arrays", "torch": "torch_tensors"}
_LIBRARIES = ("numpy", "torch", "conformance")


@dataclass(frozen=True)
class Parameters:
    """Those that are passed. The others keep their defaults."""

    passed: Mapping[str, Parameter]
    keywords: frozenset[str]

    @property
    def tensors(self) -> dict[str, TensorOperand]:
        return {name: each for name, each in self.passed.items() if isinstance(each, TensorOperand)}

    @property
    def attributes(self) -> dict[str, Attribute]:
        return {name: each for name, each in self.passed.items() if isinstance(each, Attribute)}

    @property
    def adapting(self) -> str:
        """Source that makes a kernel with these parameters take operands and attributes, if it does not already."""
        if len(self.tensors) == len(self.passed) and not self.keywords:
            return ""
        values = {name: repr(each.value) if isinstance(each, Fixed) else name for name, each in self.passed.items()}
        arguments = [f"{name}={value}" if name in self.keywords else value for name, value in values.items()]
        names = ", ".join([*self.tensors, *self.attributes])
        return f"lambda _, inf=1e999: lambda {names}: _({', '.join(arguments)})"

    def call(self, function: Callable[..., Any], attributes: Mapping[str, Any], *tensors: Any) -> Any:
        given = dict(zip(self.tensors, tensors, strict=True)) | dict(attributes)
        values = {name: each.value if isinstance(each, Fixed) else given[name] for name, each in self.passed.items()}
        keywords = {name: values.pop(name) for name in self.keywords}
        return function(*values.values(), **keywords)


class PlainFunction:
    def __init__(self, function: Callable[..., Any], parameters: Parameters, framework: str) -> None:
        self._function, self.parameters, self.framework = function, parameters, framework
        self._front_end = importlib.import_module(f"conformance.trace.{_FRONT_ENDS[framework]}")
        self.stopped = ""  # why it is called as a black box
        self.left_out = ""  # the first call that it takes, and that has no trace
        self.indexed: list[tuple[Node, int]] = []  # in the latest trace
        self._graph = lru_cache(maxsize=512)(self._graph_if_any)

    def results(self, operands: Sequence[Array], attributes: Mapping[str, Any]) -> list[Array]:
        """It raises what the function does."""
        with _quiet():
            found = self._front_end.called(partial(self.parameters.call, self._function, attributes), operands)
        results = [np.asarray(each) for each in (found if isinstance(found, list | tuple) else [found])]
        if found is None or not results or any(each.dtype == object for each in results):
            raise TypeError(f"it returns {'None' if found is None else type(found).__name__}, and no tensors")
        return results

    def samples(self, shapes: Sequence[Shape], dtypes: Sequence[DType]) -> list[Array]:
        """Values that it is likely to take."""
        samples = []
        for shape, dtype, operand in zip(shapes, dtypes, self.parameters.tensors.values(), strict=True):
            check_size(shape)
            ends = [size_of(each, {}) for each in operand.range or () if not names_in(each)]
            value = (sum(ends) / len(ends) if dtype.is_float else ends[0]) if ends else int(dtype.is_float)
            samples.append(np.broadcast_to(exact.convert(np.array(value), dtype), shape))
        return samples

    def traced(self, shapes: Sequence[Shape], dtypes: Sequence[DType], attributes: Mapping[str, Any]) -> Graph:
        """It raises whatever stops the trace."""
        with tracing(), _quiet():
            operands = [Tensor(each.dtype, each) for each in _given(shapes, dtypes)]
            call = partial(self.parameters.call, self._function, attributes)
            outputs = self._front_end.traced(call, operands, self.samples(shapes, dtypes))
            self.indexed = operands[0].trace.indexed
            return Graph(tuple(each.node for each in outputs))

    def stop(self, why: str) -> None:
        self.stopped = why
        self._graph.cache_clear()

    def graph(self, shapes: Sequence[Shape], dtypes: Sequence[DType], attributes: Mapping[str, Any]) -> Graph | None:
        return self._graph(tuple(shapes), tuple(dtypes), tuple(attributes.items()))

    def _graph_if_any(self, shapes: tuple[Shape, ...], dtypes: tuple[DType, ...], attributes: Any) -> Graph | None:
        try:
            return (self._as_black_box if self.stopped else self.traced)(shapes, dtypes, dict(attributes))
        except Exception as error:
            self._note_left_out(error, shapes, dtypes, dict(attributes))
            return None

    def _note_left_out(
        self, error: Exception, shapes: Sequence[Shape], dtypes: Sequence[DType], attributes: Any
    ) -> None:
        """A call that the function itself refuses is none of its own, and large ones are left out in any case."""
        if self.left_out or (isinstance(error, TooLarge) and not isinstance(error, TooLong)):
            return
        with suppress(Exception):
            _ = isinstance(error, TooLong) or self.results(self.samples(shapes, dtypes), attributes)
            self.left_out = f"the shapes {' and '.join(str(list(each)) for each in shapes)}, at {self.blamed(error)}"

    def _as_black_box(self, shapes: Sequence[Shape], dtypes: Sequence[DType], attributes: Mapping[str, Any]) -> Graph:
        given = tuple(_given(shapes, dtypes))
        if max(each.size for each in given) > limits.BLACK_BOX_ELEMENTS:
            raise TooLarge

        def result(index: int, operands: Sequence[Array]) -> Array | None:
            try:
                return self.results(operands, attributes)[index]
            except Exception:
                return None

        results = enumerate(self.results(self.samples(shapes, dtypes), attributes))
        return Graph(
            tuple(Called(e.shape, dtype_for(e.dtype), given, function=partial(result, at)) for at, e in results)
        )

    @property
    def place(self) -> str:
        """Of its definition."""
        code = getattr(inspect.unwrap(getattr(self._function, "forward", self._function)), "__code__", None)
        return f"{shown(code.co_filename)}:{code.co_firstlineno}" if code else repr(self._function)[:80]

    def blamed(self, error: BaseException) -> str:
        """The user's own line that an error came from, and the error."""
        frames = traceback.walk_tb(error.__traceback__)
        own = [pair for pair in frames if pair[0].f_globals.get("__name__", "").partition(".")[0] not in _LIBRARIES]
        lines = traceback.StackSummary.extract(iter(own[-1:]))
        place = next((f"{shown(each.filename)}:{each.lineno} `{each.line}`" for each in lines), self.place)
        kind = "" if type(error).__module__.startswith("conformance") else f"{type(error).__name__}: "
        return f"{place}: {kind}{error}"[: limits.MESSAGE_CHARACTERS]


def shown(file: str) -> str:
    """Reports are passed around, so they name no folder outside the working one."""
    path = Path(file).absolute()
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else path.name


def _given(shapes: Sequence[Shape], dtypes: Sequence[DType]) -> list[Given]:
    return [Given(shape, dtype, position=at) for at, (shape, dtype) in enumerate(zip(shapes, dtypes, strict=True))]


@contextmanager
def _quiet() -> Iterator[None]:
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        yield
