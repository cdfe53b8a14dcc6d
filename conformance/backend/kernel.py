"""A declaration, checked against its op's spec: which calls it takes, and what its parameters are in each."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from conformance.backend.declaration import Declaration, Pointer, Record, bits_of, integer_range
from conformance.backend.manifest import OpEntry
from conformance.model.case import Case
from conformance.model.dtypes import BY_NAME
from conformance.spec.geometry import geometry_of
from conformance.spec.op import Spec

OUT, RETURNED = "out", "return"
_ELEMENTS, _BYTES, _INNER, _ROWS = "n", "bytes", "inner", "rows"
_SPACINGS = ("stride", "step")
_MOST_POINTERS = 6
_PRECISION = {"bfloat16": 8, "float16": 11, "float32": 24, "float64": 53}


@dataclass(frozen=True)
class DeclaredKernel:
    """`operands` are the declaration's names for the spec's. `symbols` are the functions that it stands for."""

    declaration: Declaration
    spec: Spec
    operands: tuple[str, ...]
    in_place: str = ""
    symbols: tuple[str, ...] = ()
    declared_at: str = ""  # for errors that show only once the library is loaded

    @property
    def is_pattern(self) -> bool:
        return "*" in self.declaration.symbol

    @cached_property
    def pointers(self) -> dict[str, Pointer]:
        return {pointer.name: pointer for pointer in self.declaration.pointers}

    @cached_property
    def named(self) -> set[str]:
        """The names in its numbers."""
        return {name for scalar in self.declaration.scalars for name in scalar.names}

    @cached_property
    def tensors(self) -> list[str]:
        return [name for name in self.operands if name in self.pointers]

    @cached_property
    def dtype(self) -> str:
        """That of its cell."""
        own = [self.operands[at] for at in self.spec.promoted]
        dtypes = {self.pointers[name].dtype for name in own if name in self.pointers}
        if not dtypes:
            raise ValueError(f"{' or '.join(own)} must be a pointer to a tensor")
        if len(dtypes := dtypes - {"bool"} or {"bool"}) > 1:
            raise ValueError(f"its operands mix {' and '.join(sorted(dtypes))}; a kernel has one dtype")
        return dtypes.pop()

    @cached_property
    def results(self) -> dict[str, str]:
        """For each output, the tensor whose buffer holds it: its own, or an operand's."""
        if self.spec.results:
            for name in (each for each in self.spec.results if each not in self.pointers):
                raise ValueError(f"no pointer is named after the result '{name}'")
            return {name: name for name in self.spec.results}
        out, shared = self.pointers.get(OUT), self.pointers.get(self.in_place)
        writable = [pointer for pointer in self.pointers.values() if not pointer.is_const]
        signature = self.spec.signature
        fits = [name for name, each in zip(self.operands, signature.operands, strict=True) if each == signature.result]
        if signature.shaper:  # a traced function's result has no pattern
            fits = list(self.operands)
        shared = shared if shared and shared.name in fits else None
        if out:
            return {OUT: shared.name if shared and shared.dtype == out.dtype else OUT}
        if shared or (len(writable) == 1 and writable[0].name in fits):
            return {OUT: (shared or writable[0]).name}
        is_number = not (signature.is_elementwise or signature.result.dimensions or self.named & {_ROWS, _INNER})
        if self.declaration.returns and is_number:
            return {RETURNED: RETURNED}
        raise ValueError(f"name the output pointer '{OUT}'. A kernel that works in place has one that is not const")

    @cached_property
    def result_dtypes(self) -> list[str]:
        """An index has its op's dtype, in whatever narrower or unsigned type the kernel counts."""
        found = []
        for holder, output in zip(self.results.values(), self.spec.outputs, strict=True):
            own = self.pointers[holder].dtype if holder in self.pointers else str(self.declaration.returns)
            fixed = output.result_dtype.name if output.result_dtype else ""
            found.append(fixed if "int" in own and "int" in fixed and bits_of(own) <= bits_of(fixed) else own)
        return found

    @cached_property
    def numbers(self) -> dict[str, tuple[str, ...]]:
        """The operands that it takes as single numbers, each with the dtypes that it may have."""
        found = {}
        for at, (name, operand) in enumerate(zip(self.operands, self.spec.operands.values(), strict=True)):
            if name not in self.named:
                continue
            if self.spec.signature.operands[at].dimensions:
                raise ValueError(f"'{name}' must be a pointer to a tensor")
            own = self.spec.own_dtype(at, BY_NAME.get(self.dtype, BY_NAME["float32"])).name
            dtypes = operand.dtypes if at in self.spec.independent else (own,)
            for scalar in (each for each in self.declaration.scalars if name in each.names):
                # A Python float, such as eps, has no dtype of its own to lose.
                is_rounded = "tensor" not in operand.forms and "float" in scalar.dtype
                held = tuple(each for each in dtypes if is_rounded or _holds(scalar.dtype, each))
                if not held and scalar.source == name:
                    raise ValueError(f"'{name}' is {scalar.dtype}, which cannot hold every {own}")
                dtypes = (scalar.dtype,) if scalar.dtype in held and "float" in scalar.dtype else held or dtypes
            found[name] = dtypes
        return found

    @property
    def is_flat(self) -> bool:
        """Whether its tensors are plain vectors of one length."""
        return self.spec.signature.is_elementwise and self.named <= {*self.operands, _ELEMENTS, _BYTES}

    def spacing(self, tensor: str) -> tuple[str, ...]:
        """Which of `stride` and `step` the kernel is told. One that works in place must be told both tensors'."""
        names = [tensor, *(name for name, held in self.results.items() if held == tensor and name in self.pointers)]
        return tuple(each for each in _SPACINGS if all(f"{name}_{each}" in self.named for name in names))

    def order(self, tensor: str) -> tuple[int, ...]:
        """That of its last axes in memory, counted from the end."""
        axes, names = self.pointers[tensor].axes, [*self.operands, *self.results]
        patterns = [*(each.dimensions for each in self.spec.signature.operands)]
        usual = [*patterns, *(each.signature.result_axes for each in self.spec.outputs)][names.index(tensor)]
        if axes and sorted(axes) != sorted(usual):
            raise ValueError(f"expected {tensor}{''.join(f'[{each}]' for each in usual)}, or those in another order")
        return tuple(usual.index(each) - len(usual) for each in axes)

    def sizes_of(self, case: Case) -> dict[str, Any] | None:
        """What names stand for in a call, and its results' shapes. None if the kernel cannot be told of it."""
        if self.is_flat:
            return {}
        geometries = [geometry_of(each.signature, case) for each in self.spec.outputs]
        first, signature = geometries[0], self.spec.signature
        shapes = {name: each.shape for name, each in zip(self.operands, case.operands, strict=True)}
        is_broadcast = any(first.full_shape(self.operands.index(name)) != shapes[name] for name in self.tensors)
        if is_broadcast or any(each.shape is None for each in geometries):
            return None
        shape, numbers = shapes[self.tensors[0]], dict[str, Any](first.sizes)
        leading = first.leading or ()
        if signature.is_along_axis:
            after = len(shape) - 1 - max(first.along, default=-1)
            if after and _INNER not in self.named:
                return None
            numbers[_INNER], leading = math.prod(leading[len(leading) - after :]), leading[: len(leading) - after]
        if len(signature.dimensions) == 1:
            numbers.setdefault(_ELEMENTS, first.sizes[signature.dimensions[0]])
        elif not signature.dimensions:
            leading = shape[:-1] if _ROWS in self.named else ()
            numbers[_ELEMENTS] = math.prod(shape[len(leading) :])
        if math.prod(leading) != 1 and _ROWS not in self.named:
            return None
        numbers = {_ROWS: math.prod(leading), **numbers}
        results = [each.shape or () for each in geometries]
        numbers |= {f"{name}_shape": each for name, each in (*shapes.items(), *zip(self.results, results, strict=True))}
        return {"numbers": numbers, "shapes": results}

    @cached_property
    def claims(self) -> OpEntry:
        spec, signature = self.spec, self.spec.signature
        forms, dtypes = {}, {}
        for at, (name, (own, operand)) in enumerate(zip(self.operands, spec.operands.items(), strict=True)):
            single = "rank0" if "tensor" in operand.forms else "scalar"
            forms[own] = ["tensor" if name in self.pointers else single if name in self.named else "omitted"]
            if at in spec.independent and forms[own] in (["tensor"], ["rank0"]):
                dtypes[own] = list(self.numbers.get(name) or [self.pointers[name].dtype])
        least, most = self._ranks
        plain = spec.plain_attributes((1,) * most)
        attributes = {name: [value] for name, value in plain.items() if name not in self.named}
        attributes |= {signature.axis: [-2 if _INNER in self.named else -1]} if signature.axis else {}
        attributes |= {spec.target: self.result_dtypes[:1]} if spec.target else {}
        claims: dict[str, Any] = {
            "dtypes": [self.dtype],
            "operands": forms,
            "operand_dtypes": dtypes,
            "attributes": attributes,
        }
        claims |= {"min_rank": least, "max_rank": most, "in_graphs": self.is_flat}
        if (longest := self._max_length) < OpEntry().max_length:
            claims["max_length"] = longest
        return OpEntry.model_validate(claims)

    @property
    def _ranks(self) -> tuple[int, int]:
        signature, has_rows = self.spec.signature, _ROWS in self.named
        patterns = [signature.operands[self.operands.index(name)] for name in self.tensors]
        own = [len(each.dimensions) if signature.dimensions else 1 for each in patterns]
        extra = has_rows + (_INNER in self.named)
        most = max(rank + extra * bool(each.leading) for rank, each in zip(own, patterns, strict=True))
        if not has_rows and any(each.leading and rank + extra < most for rank, each in zip(own, patterns, strict=True)):
            raise ValueError(f"name '{_ROWS}', the product of the leading axes")
        return most if _INNER in self.named or signature.per_axis else max(min(own), 1), most

    @property
    def _max_length(self) -> int:
        """A length that is worked out may be counted in bytes."""
        lengths = [each for each in self.declaration.scalars if each.names & self.lengths and "int" in each.dtype]
        return min(
            integer_range(each.dtype)[-1] // (1 if each.source in self.lengths - {_BYTES} else bits_of(self.dtype) // 8)
            for each in lengths
        )

    @property
    def lengths(self) -> set[str]:
        signature = self.spec.signature
        names = {_ROWS, *(each for each in signature.dimensions if each.isidentifier())}
        names |= {_ELEMENTS, _BYTES} if len(signature.dimensions) < 2 or _ELEMENTS in names else set()
        return names | ({_INNER} if signature.axis else set())


def side_by_side(kernels: Sequence[DeclaredKernel]) -> list[DeclaredKernel]:
    """The first, and those that take the same calls in other dtypes."""

    def sort_of(kernel: DeclaredKernel) -> object:
        claims = kernel.claims.model_dump(exclude={"dtypes", "max_length"})
        return claims, kernel.operands, kernel.named & {_ROWS, _INNER}

    found: dict[str, DeclaredKernel] = {}
    for each in kernels:
        if sort_of(each) == sort_of(kernels[0]):
            found.setdefault(each.dtype, each)
    return list(found.values())


def is_family(kernels: Sequence[DeclaredKernel]) -> bool:
    """Of one op: whether some call has more than one of them, or they take different sorts of call."""
    return any(each.is_pattern for each in kernels) or len(side_by_side(kernels)) < len(kernels)


def checked_kernel(declaration: Declaration, spec: Spec, listed: tuple[str, ...], in_place: str) -> DeclaredKernel:
    """`listed` are the names that the manifest's key gives the operands, if any. Raises ValueError, with the cause."""
    if listed and len(listed) != len(spec.names):
        raise ValueError(f"the op's operands are {', '.join(spec.names)}")
    operands = spec.names if set(listed) <= set(spec.names) else listed
    outputs = list(spec.results) or [OUT]
    # `float *out = 0` starts as zeros, and any other pointer with a value is null.
    parameters = [
        each.as_null() if isinstance(each, Pointer) and each.initial is not None and each.name not in outputs else each
        for each in declaration.parameters
    ]
    kernel = DeclaredKernel(replace(declaration, parameters=tuple(parameters)), spec, operands, in_place)
    _check_names(kernel, outputs)
    _check_lengths(kernel)
    if "float" in (declaration.returns or "") and RETURNED not in kernel.results:
        raise ValueError("a kernel returns void, a status that is an integer, or a result that is one number")
    for name in kernel.pointers:
        kernel.order(name)
    _ = kernel.numbers, kernel.claims
    _check_formulas(kernel)
    return kernel


def _check_names(kernel: DeclaredKernel, outputs: list[str]) -> None:
    spec, operands, declaration = kernel.spec, kernel.operands, kernel.declaration
    attributes = [name for name in spec.attributes if name not in (spec.target, spec.signature.axis)]
    lengths = sorted(kernel.lengths, key=lambda name: (name in (_ROWS, _INNER), name == _BYTES, name))
    layouts = [f"{name}_{part}" for name in kernel.pointers for part in (*_SPACINGS, "shape")]
    _check_among(kernel.pointers, [*operands, *outputs])
    _check_among(sorted(kernel.named - set(layouts)), [*operands, *lengths, *attributes, *layouts[:1]])
    if len(kernel.pointers) < len(declaration.pointers) or kernel.pointers.keys() & kernel.named:
        raise ValueError("a tensor's name is repeated")
    if len(kernel.pointers) + sum(isinstance(each, Record) for each in declaration.parameters) > _MOST_POINTERS:
        raise ValueError(f"past the limit of {_MOST_POINTERS} pointers")
    for name, operand in zip(operands, spec.operands.values(), strict=True):
        if name not in {*kernel.pointers, *kernel.named} and "omitted" not in operand.forms:
            raise ValueError(f"no parameter is named after the operand '{name}'")
    if kernel.dtype not in spec.dtypes:
        raise ValueError(f"{spec.op} takes no {kernel.dtype}")


def _check_among(names: Collection[str], known: list[str]) -> None:
    for name in (each for each in names if each not in known):
        raise ValueError(f"unknown name '{name}'. Use one of {', '.join(known)}, or give it a value with `=`")


def _check_lengths(kernel: DeclaredKernel) -> None:
    signature = kernel.spec.signature
    told = {name for each in kernel.declaration.scalars if "int" in each.dtype for name in each.names}
    told |= {_ELEMENTS} if _BYTES in told else set()
    if len(signature.dimensions) < 2 and not told & {_ELEMENTS, *signature.dimensions}:
        raise ValueError(f"name its length, an integer, '{_ELEMENTS}' if it counts elements or else '{_BYTES}'")
    # One that follows from a free dimension may stand in for that.
    is_enough = len(signature.dimensions) < 2 or len(told & set(signature.dimensions)) >= len(signature.free)
    for name in (each for each in signature.free if each not in told and not is_enough):
        raise ValueError(f"no integer is named after the dimension '{name}'")


def _check_formulas(kernel: DeclaredKernel) -> None:
    rank = kernel.claims.max_rank
    values = {name: (1,) * rank if name.endswith("_shape") else 1 for name in kernel.named}
    plain = kernel.spec.plain_attributes((1,) * rank)
    values |= {name: value for name, value in plain.items() if value is not None}
    for scalar in (each for each in kernel.declaration.scalars if each.names):
        try:
            float(eval(str(scalar.source), {}, values))
        except ZeroDivisionError:
            continue
        except TypeError, ValueError, IndexError:
            raise ValueError(f"`{scalar.source}` is not one number. Take an entry of a tuple as in stride[0]") from None


def _holds(wide: str, narrow: str) -> bool:
    if "float" in narrow:
        return wide == narrow or (wide in _PRECISION and bits_of(wide) > bits_of(narrow))
    values = integer_range(narrow)
    if wide in _PRECISION:
        return values[-1].bit_length() <= _PRECISION[wide]
    return values[0] in integer_range(wide) and values[-1] in integer_range(wide)
