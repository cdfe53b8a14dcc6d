"""Turn a manifest with `library` and `kernels` into one with an adapter, and claims that follow from the kernels."""

import re
import string
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.backend.backend import with_variant
from conformance.backend.declaration import (
    Declaration,
    Pointer,
    Record,
    Scalar,
    bits_of,
    integer_range,
    parse_declaration,
)
from conformance.backend.manifest import Claims, Manifest, OpEntry
from conformance.errors import suggestion
from conformance.yamlfile import Place, YamlFile

_ADAPTER = Path(__file__).parents[1] / "workers" / "runtime" / "declared_kernel.py"
_OUT, _ELEMENTS, _BYTES = "out", "n", "bytes"
_MOST_POINTERS = 6
_PRECISION = {"bfloat16": 8, "float16": 11, "float32": 24, "float64": 53}


@dataclass(frozen=True)
class DeclaredKernel:
    declaration: Declaration
    dtype: str  # the one that it is chosen by
    forms: dict[str, tuple[str]]
    result: Pointer
    max_length: int


def with_kernels(base: Manifest, file: YamlFile, variant: str = "") -> Manifest:
    """The manifest, with the variant of that name applied, ready to start."""
    own = base.variants.get(variant)
    manifest = with_variant(base, own) if own else base
    if not manifest.library:
        return manifest

    def place_of(key: str, *inner: str) -> Place:
        is_own = own and key in own.model_fields_set and all(each in getattr(own, key) for each in inner)
        return ("variants", variant, key, *inner) if is_own else (key, *inner)

    flat = Claims(forms=("tensor",), mixed_dtypes=False, broadcast="none", min_rank=1, max_rank=1, min_length=1)
    claims = flat.overlaid(Claims(layouts=() if manifest.alignment > 1 else ("offset",)))
    ops: dict[str, OpEntry] = {}
    filled: dict[str, list[str]] = {key: [] for key in manifest.kernels}
    in_place = False
    for key, texts in manifest.kernels.items():
        place = place_of("kernels", key)
        kernels: dict[str, DeclaredKernel] = {}
        calls = []
        try:
            op, operands, optional, target = _operands(key)
            for index, text in enumerate(texts):
                place = (*place_of("kernels", key), *([index] if len(texts) > 1 else []))
                filled[key].append(_filled(text, manifest.options))
                kernel = _checked(filled[key][-1], operands, optional, manifest)
                _check_siblings(kernel, kernels, bool(target))
                kernels[kernel.dtype] = kernel
                in_place |= kernel.result.name == manifest.in_place
                calls.append(_expression(kernel, operands, _prefix(file, place)))
        except ValueError as error:
            raise file.error(str(error), place) from None
        attributes = {target: [kernel.result.dtype]} if target else {}
        derived = OpEntry.model_validate({"dtypes": list(kernels), "operands": kernel.forms, "attributes": attributes})
        if (most := min(each.max_length for each in kernels.values())) < claims.max_length:
            derived = derived.overlaid(Claims(max_length=most))
        entry = derived.overlaid(manifest.claims or Claims()).overlaid(manifest.ops.get(op, OpEntry()))
        ops[op] = entry.overlaid(OpEntry(call=f"[{', '.join(calls)}]"))
    for op in manifest.ops.keys() - ops.keys():
        raise file.error(f"`kernels` has no op '{op}'. {suggestion(op, ops)}", place_of("ops", op))
    if manifest.in_place and not in_place:
        raise file.error(f"no kernel has a tensor '{manifest.in_place}' of its result's type", place_of("in_place"))
    library = file.path.resolve().parent / manifest.library
    options = {"library": str(library), "declared_at": _prefix(file, place_of("library"))}
    changes = {
        "adapter": str(_ADAPTER),
        "wrap": "Guarded",
        "kernels": {key: tuple(texts) for key, texts in filled.items()},
        "options": {**options, **manifest.model_dump(include={"over_read", "alignment", "success"})},
        "claims": claims.overlaid(manifest.claims or Claims()),
        "preload": ("wasmtime",) if is_wasm(manifest) else (),
        "ops": ops,
    }
    return manifest.model_copy(update=changes)


def is_wasm(manifest: Manifest) -> bool:
    return manifest.library.lower().endswith(".wasm")


def declared_kernels(manifest: Manifest) -> dict[str, list[DeclaredKernel]]:
    """Each op's kernels, in a manifest that is ready to start."""
    kernels = {}
    for key, texts in manifest.kernels.items():
        op, operands, optional, _ = _operands(key)
        kernels[op] = [_checked(text, operands, optional, manifest) for text in texts]
    return kernels


def _prefix(file: YamlFile, place: Place) -> str:
    """For errors that show only once the library is loaded."""
    return str(file.error("", place))


def _filled(text: str, options: dict[str, Any]) -> str:
    try:
        return string.Template(text).substitute(options)
    except KeyError as error:
        raise ValueError(f"there is no option '{error.args[0]}'. Give it a value under `options`") from None


def _operands(key: str) -> tuple[str, tuple[str, ...], set[str], str | None]:
    """The op, its operands, those that a kernel may leave out, and the attribute that names its result's dtype."""
    if listed := re.fullmatch(r"(\w+)\s*\(([\w\s,]+)\)", key):
        names = tuple(listed[2].replace(",", " ").split())
        return listed[1], names, set(names), None
    from conformance.spec.catalog import Catalog  # it imports NumPy, which `conformance list` does without

    catalog = Catalog()
    if key not in catalog.ops:
        raise ValueError(
            f"unknown op '{key}'. {catalog.hint(key)} For an op of your own, list its operands: {key}(x, y)"
        )
    spec = catalog.spec(key)
    if not spec.signature.is_elementwise:
        raise ValueError("a declaration describes an elementwise kernel. For a reduction or the like, write an adapter")
    optional = {name for name, operand in spec.operands.items() if "omitted" in operand.forms}
    return key, spec.names, optional, spec.target


def _checked(text: str, operands: tuple[str, ...], optional: set[str], manifest: Manifest) -> DeclaredKernel:
    declaration = parse_declaration(text, 32 if is_wasm(manifest) else 64)
    pointers = {pointer.name: pointer for pointer in declaration.pointers}
    scalars = [scalar for scalar in declaration.scalars if isinstance(scalar.source, str)]
    named = {str(scalar.source) for scalar in scalars}
    for names, known in ((pointers, [*operands, _OUT]), (sorted(named), [*operands, _ELEMENTS, _BYTES])):
        for name in names:
            if name not in known:
                raise ValueError(f"unknown name '{name}'. Use one of {', '.join(known)}, or give it a value with `=`")
    if len(pointers) < len(declaration.pointers) or pointers.keys() & named:
        raise ValueError("a tensor's name is repeated")
    if len(pointers) + sum(isinstance(each, Record) for each in declaration.parameters) > _MOST_POINTERS:
        raise ValueError(f"past the limit of {_MOST_POINTERS} pointers")
    if missing := [name for name in operands if name not in {*pointers, *named, *optional}]:
        raise ValueError(f"no parameter is named after the operand '{missing[0]}'")
    tensors = [pointers[name] for name in operands if name in pointers]
    if not tensors:
        raise ValueError("at least one operand must be a pointer to a tensor")
    dtypes = {tensor.dtype for tensor in tensors} - {"bool"} or {"bool"}
    if len(dtypes) > 1:
        raise ValueError(f"its operands mix {' and '.join(sorted(dtypes))}; a kernel has one dtype")
    dtype = dtypes.pop()
    for scalar in scalars:
        if scalar.source in operands and not _holds(scalar.dtype, dtype):
            raise ValueError(f"'{scalar.source}' is {scalar.dtype}, which cannot hold every {dtype}")
    forms = {name: ("tensor" if name in pointers else "rank0" if name in named else "omitted",) for name in operands}
    lengths = [scalar for scalar in scalars if scalar.source not in operands]
    return DeclaredKernel(declaration, dtype, forms, _result(pointers, manifest.in_place), _max_length(lengths, dtype))


def _holds(wide: str, narrow: str) -> bool:
    if narrow in _PRECISION:
        return wide == narrow or (wide in _PRECISION and bits_of(wide) > bits_of(narrow))
    values = integer_range(narrow)
    if wide in _PRECISION:
        return values[-1].bit_length() <= _PRECISION[wide]
    return values[0] in integer_range(wide) and values[-1] in integer_range(wide)


def _result(pointers: dict[str, Pointer], in_place: str) -> Pointer:
    """The tensor whose buffer holds the result."""
    out, shared = pointers.get(_OUT), pointers.get(in_place)
    if out:
        return shared if shared and shared.dtype == out.dtype else out
    writable = [pointer for pointer in pointers.values() if not pointer.is_const]
    if not shared and len(writable) != 1:
        raise ValueError(f"name the output pointer '{_OUT}'. A kernel that works in place has one that is not const")
    return shared or writable[0]


def _max_length(lengths: list[Scalar], dtype: str) -> int:
    if not lengths or any("float" in length.dtype or length.dtype == "bool" for length in lengths):
        raise ValueError(f"name its length, an integer, '{_ELEMENTS}' if it counts elements or else '{_BYTES}'")
    units = {_ELEMENTS: 1, _BYTES: bits_of(dtype) // 8}
    return min(integer_range(length.dtype)[-1] // units[str(length.source)] for length in lengths)


def _check_siblings(kernel: DeclaredKernel, siblings: dict[str, DeclaredKernel], one_result: bool) -> None:
    if one_result and any(sibling.result.dtype != kernel.result.dtype for sibling in siblings.values()):
        raise ValueError("this op's kernels must agree on the type of their result. Put this one in a variant")
    if kernel.dtype in siblings:
        raise ValueError(f"this op has a kernel for {kernel.dtype} already. Put this one in a variant")
    if any(sibling.forms != kernel.forms for sibling in siblings.values()):
        raise ValueError("an op's kernels must agree on which operands are tensors. Put this one in a variant")


def _expression(kernel: DeclaredKernel, operands: tuple[str, ...], declared_at: str) -> str:
    """A call of the runtime's `Kernel`."""
    declaration = kernel.declaration
    parameters = ", ".join(map(_parameter_expression, declaration.parameters))
    return (
        f"Kernel({declaration.symbol!r}, [{parameters}], returns={declaration.returns!r}, dtype={kernel.dtype!r}, "
        f"operands={operands!r}, result={kernel.result.name!r}, declared_at={declared_at!r})"
    )


def _parameter_expression(parameter: Scalar | Pointer | Record, offset: int | None = None) -> str:
    if isinstance(parameter, Pointer):
        return f"Pointer({parameter.dtype!r}, {parameter.name!r})"
    if isinstance(parameter, Scalar):
        source = f"float('{parameter.source}')" if isinstance(parameter.source, float) else repr(parameter.source)
        return f"Scalar({parameter.dtype!r}, {source}{'' if offset is None else f', {offset}, {parameter.copies}'})"
    fields = ", ".join(map(_parameter_expression, parameter.fields, parameter.offsets, strict=False))
    return f"Record({parameter.name!r}, [{fields}], size={parameter.offsets[-1]}, alignment={parameter.alignment})"
