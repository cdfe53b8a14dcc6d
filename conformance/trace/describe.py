"""From a plain function, and what is said of its operands, to the spec of an op."""

import inspect
import itertools
import sys
from annotationlib import Format
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, get_args, get_origin

from pydantic import ValidationError

from conformance import limits
from conformance.backend.tensors import modules_used
from conformance.errors import suggestion
from conformance.model.dtypes import DType
from conformance.model.layout import Shape
from conformance.names import DTYPES, FLOATS
from conformance.spec.accuracy import Limit
from conformance.spec.expression import Apply, Expression, names_in, written_out
from conformance.spec.geometry import Geometry, fitted_sizes
from conformance.spec.op import OperandSpec, plainest_dtype
from conformance.spec.program import Given, upstream
from conformance.spec.signature import Signature
from conformance.spec.sizes import size_of
from conformance.trace.checks import elementwise_ranks, why_untrue
from conformance.trace.dimensions import from_examples, signature_of
from conformance.trace.function import Parameters, PlainFunction
from conformance.trace.function_spec import FunctionProgram, FunctionSpec, Sample
from conformance.trace.operands import Parameter, TensorOperand, is_operand_text, of_annotation, parameter_of
from conformance.yamlfile import first_problem

Operands = Mapping[str, Any] | Sequence[Any]
# The first that a function takes is its sample. Unequal lengths tell its dimensions apart.
_SAMPLE_SIZES = ((4, 6, 8, 10, 12, 14, 18), (4,), (16, 32, 48, 64), (64,), (128,), (3,), (2,))
_SAMPLE_LEADING = ((2,), (), (2, 3), (4,), (2, 2, 3))
_PLAIN = inspect.Parameter.POSITIONAL_OR_KEYWORD


def spec_of(
    function: Callable[..., Any], op: str, operands: Operands = (), accuracy: Mapping[str, Any] | None = None
) -> FunctionSpec:
    """Raises ValueError, with the cause."""
    parameters = _parameters(function, operands)
    if not 0 < len(parameters.tensors) <= limits.TRACED_OPERANDS:
        raise ValueError(f"it must take from 1 to {limits.TRACED_OPERANDS} tensors, not {len(parameters.tensors)}")
    errors = []
    for framework in _frameworks(function, parameters):
        plain = PlainFunction(function, parameters, framework)
        try:
            _with_examples_read(plain)
            tensors = list(plain.parameters.tensors.values())
            leader = next((at for at, each in enumerate(tensors) if set(each.dtypes) & set(FLOATS)), 0)
            signature, solved = signature_of(tensors, leader)
            program = FunctionProgram(plain, _sample(plain, signature), signature, _accuracy(function, accuracy))
        except _Refused as error:
            errors.append(error)
        else:
            return _traced_spec(program, op, solved)
    raise ValueError(str(errors[0]))


class _Refused(Exception):
    pass


def _signature(function: Callable[..., Any]) -> inspect.Signature | None:
    with suppress(ValueError, TypeError):
        return inspect.signature(getattr(function, "forward", function), annotation_format=Format.FORWARDREF)
    return None


def _evaluated(annotation: Any, function: Callable[..., Any]) -> Any:
    """Annotations are text under `from __future__ import annotations`."""
    if isinstance(annotation, str) and not is_operand_text(annotation):
        with suppress(NameError, AttributeError, SyntaxError):
            return eval(annotation, getattr(inspect.unwrap(function), "__globals__", {}))
    return annotation


def _parameters(function: Callable[..., Any], operands: Operands) -> Parameters:
    signature = _signature(function)
    own = [each for each in signature.parameters.values() if "VAR" not in each.kind.name] if signature else []
    if not own:
        names = list(operands) if isinstance(operands, Mapping) else [f"x{at or ''}" for at in range(len(operands))]
        own = [inspect.Parameter(name, _PLAIN) for name in names or ["x"]]
    names = [each.name for each in own]
    if not isinstance(operands, Mapping):
        if len(operands) > len(names):
            raise ValueError(f"{len(operands)} operands are given, and it takes {len(names)}")
        operands = dict(zip(names, operands, strict=False))
    for name in (each for each in operands if each not in names):
        raise ValueError(f"it has no parameter '{name}'. {suggestion(str(name), names)}")
    passed, keywords = dict[str, Parameter](), set[str]()
    for at, each in enumerate(own):
        try:
            found = parameter_of(operands[each.name]) if each.name in operands else _annotated(each, function)
        except ValueError as error:
            raise ValueError(f"operand {each.name}: {error}") from None
        if found is not None:
            keywords |= {each.name} if each.kind is each.KEYWORD_ONLY or len(passed) < at else set()
            passed[each.name] = found
    return Parameters(passed, frozenset(keywords))


def _annotated(parameter: inspect.Parameter, function: Callable[..., Any]) -> Parameter | None:
    """One that has a default keeps it, unless its annotation says what to test."""
    annotation, has_default = _evaluated(parameter.annotation, function), parameter.default is not parameter.empty
    is_text = isinstance(annotation, str) and is_operand_text(annotation)
    is_telling = (
        get_origin(annotation) is Annotated or hasattr(annotation, "dim_str") or (is_text and "[" in annotation)
    )
    if has_default and not is_telling:
        return None
    return (parameter_of(annotation) if is_text else of_annotation(annotation)) or TensorOperand()


def _accuracy(function: Callable[..., Any], given: Mapping[str, Any] | None) -> Limit | None:
    returned = _evaluated(signature.return_annotation, function) if (signature := _signature(function)) else None
    notes = get_args(returned)[1:] if get_origin(returned) is Annotated else ()
    if not (given := given or next((each for each in notes if isinstance(each, Mapping)), None)):
        return None
    try:
        limit = Limit.model_validate({key: str(each) for key, each in given.items()})
    except ValidationError as error:
        problem, place = first_problem(error)
        raise ValueError(f"accuracy: {''.join(f'{each}: ' for each in place)}{problem}") from None
    is_plain = all(isinstance(each, int | float) for _, each in limit.formulas())
    if not is_plain or limit.model_fields_set - {"ulps", "relative", "absolute"}:
        raise ValueError("accuracy: expected a number, not below 0, for any of `ulps`, `relative` and `absolute`")
    return limit


def _frameworks(function: Callable[..., Any], parameters: Parameters) -> list[str]:
    """Those that it may be written in, the likeliest first."""
    if "torch" not in sys.modules:
        return ["numpy"]
    said = {each.framework for each in parameters.tensors.values()} | modules_used(function)
    return ["torch", "numpy"] if "torch" in said else ["numpy", "torch"]


def _plain_dtypes(plain: PlainFunction) -> tuple[DType, ...]:
    named = [each.dtypes for each in plain.parameters.tensors.values()]
    return tuple(plainest_dtype(["float32"] if "float32" in each else each) for each in named)


def _with_examples_read(plain: PlainFunction) -> None:
    tensors = plain.parameters.tensors
    if all(each.example is None for each in tensors.values()):
        return
    if any(each.example is None for each in tensors.values()):
        raise ValueError("give an example of every tensor, or of none")
    attributes = {name: each.plainest for name, each in plain.parameters.attributes.items()}

    def works(shapes: Sequence[Shape]) -> bool:
        with suppress(Exception):
            return bool(plain.results(plain.samples(shapes, _plain_dtypes(plain)), attributes))
        return False

    read = dict(zip(tensors, from_examples(list(tensors.values()), works), strict=True))
    plain.parameters = replace(plain.parameters, passed={**plain.parameters.passed, **read})


def _candidates(plain: PlainFunction, signature: Signature) -> Iterator[Sample]:
    tensors, described = plain.parameters.tensors.values(), plain.parameters.attributes
    for lengths, leading in itertools.product(_SAMPLE_SIZES, _SAMPLE_LEADING[: 5 if signature.result.leading else 1]):
        sizes = fitted_sizes(signature, dict(zip(signature.dimensions, itertools.cycle(lengths), strict=False)), {})
        shapes = [leading * bool(e.leading) + tuple(map(sizes.__getitem__, e.dimensions)) for e in signature.operands]
        attributes = {name: each.tested(sizes)[1] if each.is_number else False for name, each in described.items()}
        yield Sample(tuple(shapes), _plain_dtypes(plain), attributes)
    if all(each.example is not None for each in tensors):
        yield Sample(tuple(each.example or () for each in tensors), _plain_dtypes(plain), attributes)


def _sample(plain: PlainFunction, signature: Signature) -> Sample:
    refusals = []
    for sample in _candidates(plain, signature):
        try:
            plain.results(plain.samples(sample.shapes, sample.dtypes), sample.attributes)
        except Exception as error:
            given = zip(plain.parameters.tensors, sample.dtypes, sample.shapes, strict=True)
            call = ", ".join(f"{name} = {dtype}{list(shape)}" for name, dtype, shape in given)
            refusals.append(f"it takes none of the operands that were tried, such as {call}. {plain.blamed(error)}")
        else:
            return sample
    raise _Refused(refusals[0])


def _traced_spec(program: FunctionProgram, op: str, solved: Mapping[str, Expression]) -> FunctionSpec:
    plain, sample = program.function, program.sample
    try:
        plain.traced(sample.shapes, sample.dtypes, sample.attributes)
    except Exception as error:
        plain.stop(plain.blamed(error))
        if plain.graph(sample.shapes, sample.dtypes, sample.attributes) is None:
            raise ValueError(f"it can be neither traced nor compared. {plain.stopped}") from None
    operands = _operand_specs(program, solved)
    has_plain_ranges = not any(names_in(end) for each in operands.values() for end in each.range or ())
    spec = _spec(replace(program, ranks=elementwise_ranks(program) if has_plain_ranges else range(0)), op, operands)
    if not plain.stopped and (why := why_untrue(spec)):
        plain.stop(f"{plain.place}: {why}")
        return _spec(replace(program), op, operands)
    return spec


def _spec(program: FunctionProgram, op: str, operands: dict[str, OperandSpec]) -> FunctionSpec:
    plain, tensors = program.function, program.function.parameters.tensors
    leader = list(tensors.values())[program.signature.leader]
    alike = tuple(name for name, each in tensors.items() if each.dtypes == leader.dtypes)
    return FunctionSpec.of(
        program,
        op=op,
        summary=f"What the function at {plain.place} gives, {program.strictness}.",
        operands=operands,
        presumed=tuple(name for name in DTYPES if any(e.is_named and name in e.dtypes for e in tensors.values())),
        attributes=plain.parameters.attributes,
        dtype=Apply("promote", alike),
    )


def _operand_specs(program: FunctionProgram, solved: Mapping[str, Expression]) -> dict[str, OperandSpec]:
    """An integer that indexes an axis stays within it, unless its range is stated."""
    plain, signature, sample = program.function, program.signature, program.sample
    sizes = Geometry(signature, sample.shapes, sample.attributes).sizes
    of_indices: dict[int, tuple[Expression, ...]] = {}
    for index, length in sorted(plain.indexed, key=lambda pair: -pair[1]):
        name = next((name for name, size in sizes.items() if size == length), length)
        of_indices |= {e.position: (0, Apply("-", (name, 1))) for e in upstream([index]) if isinstance(e, Given)}
    operands = {}
    for at, (name, each) in enumerate(plain.parameters.tensors.items()):
        is_index = at in of_indices and "int" in each.dtypes[0] and (each.range is None or each.example is not None)
        ends = tuple(written_out(end, solved) for end in (of_indices[at] if is_index else each.range or ()))
        for unknown in sorted(set().union(*map(names_in, ends)) - sizes.keys()):
            raise ValueError(f"operand {name}: its range names '{unknown}', which is no dimension")
        if ends and size_of(ends[0], sizes) > size_of(ends[1], sizes):
            raise ValueError(f"operand {name}: expected the least value of its range, and then the greatest")
        operands[name] = OperandSpec.model_construct(dtypes=each.dtypes, range=ends or None)
    return operands
