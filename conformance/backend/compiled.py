"""Turn a manifest with `library` and `kernels` into one with an adapter, and claims that follow from the kernels."""

import difflib
import re
import string
from collections.abc import Collection, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from conformance.backend.backend import Backend
from conformance.backend.binary import exported_functions, is_wasm, machine_of
from conformance.backend.declaration import Pointer, Record, Scalar, parse_declaration
from conformance.backend.emulation import emulator_command, emulator_requirements
from conformance.backend.kernel import DeclaredKernel, checked_kernel, side_by_side
from conformance.backend.manifest import Claims, Manifest, OpEntry
from conformance.errors import suggestion
from conformance.spec.catalog import Catalog
from conformance.yamlfile import Place

_ADAPTER = Path(__file__).parents[1] / "workers" / "runtime" / "declared_kernel.py"
_KEY = re.compile(r"(\w+)\s*\(([\w\s,]+)\)")


def with_kernels(backend: Backend, catalog: Catalog) -> Backend:
    """Ready to start, once its declarations have been read against the run's specs."""
    manifest, file = backend.manifest, backend.file
    if not manifest.library or backend.kernels or file is None:
        return backend
    own = file.load(Manifest).variants.get(backend.name)

    def place_of(key: str, *inner: str) -> Place:
        is_own = own and key in own.model_fields_set and all(each in getattr(own, key) for each in inner)
        return ("variants", backend.name, key, *inner) if is_own else (key, *inner)

    library, kernels = backend.folder / manifest.library, dict[str, list[DeclaredKernel]]()
    try:
        for key, texts in manifest.kernels.items():
            place = place_of("kernels", key)
            op, listed = _op_of(key, catalog)
            for index, text in enumerate(texts):
                place = (*place_of("kernels", key), *([index] if len(texts) > 1 else []))
                declaration = parse_declaration(_filled(text, manifest.options), 32 if is_wasm(library) else 64)
                kernel = checked_kernel(declaration, catalog.spec(op), listed, manifest.in_place)
                symbols = _symbols(kernel, library, manifest, kernels.setdefault(op, []))
                kernels[op].append(replace(kernel, symbols=symbols, declared_at=str(file.error("", place))))
        for key in ("cpu_features", "exclude"):
            place, part = place_of(key), own or manifest  # a variant's library need not have the others' kernels
            _check_patterns(part.exclude if key == "exclude" else part.feature_patterns, library)
        place = place_of("vector_bits")
        emulator = emulator_command(machine_of(library), manifest.vector_bits) if library.is_file() else []
    except ValueError as error:
        raise file.error(str(error), place) from None
    for op in manifest.ops.keys() - kernels.keys():
        raise file.error(f"`kernels` has no op '{op}'. {suggestion(op, kernels)}", place_of("ops", op))
    holders = {name for each in kernels.values() for kernel in each for name in kernel.results.values()}
    if manifest.in_place and manifest.in_place not in holders:
        raise file.error(f"no kernel has a tensor '{manifest.in_place}' of its result's type", place_of("in_place"))
    ready = _ready(manifest, library, emulator, str(file.error("", place_of("library"))))
    bound = replace(
        backend, manifest=ready, kernels={op: tuple(each) for op, each in kernels.items()}, written=manifest
    )
    ops = {op: _entry(manifest, side_by_side(each)) for op, each in kernels.items()}
    return replace(bound, manifest=ready.model_copy(update={"ops": ops}))


def narrowed(backend: Backend, kernel: DeclaredKernel, symbols: Sequence[str]) -> Backend:
    """With just one declaration, and some of its functions. A call goes to the first, unless it names others."""
    assert backend.written is not None
    kernel, op = replace(kernel, symbols=tuple(symbols)), kernel.spec.op
    features = (*backend.manifest.features_needed, *backend.written.features_of(symbols[0]))
    changes = {"ops": {op: _entry(backend.written, [kernel])}, "cpu_features": features}
    manifest = backend.manifest.model_copy(update=changes)
    return replace(backend, manifest=manifest, kernels={op: (kernel,)}, stands_for=kernel.symbols)


def undeclared_functions(backend: Backend) -> list[str]:
    """Raises ValueError if the library cannot be read."""
    declared = {name for kernels in backend.kernels.values() for each in kernels for name in each.symbols}
    return [name for name in exported_functions(backend.folder / backend.manifest.library) if name not in declared]


def _ready(manifest: Manifest, library: Path, emulator: list[str], declared_at: str) -> Manifest:
    flat = Claims(forms=("tensor",), mixed_dtypes=False, broadcast="none", min_rank=1, max_rank=1, min_length=1)
    claims = flat.overlaid(Claims(layouts=() if manifest.alignment > 1 else ("offset",)))
    options = {
        "library": str(library),
        "emulator": emulator,
        "declared_at": declared_at,
        "cpu_features": manifest.features_needed,
        **manifest.model_dump(include={"over_read", "alignment", "success"}),
    }
    changes: dict[str, Any] = {
        "adapter": str(_ADAPTER),
        "wrap": "Guarded",
        "options": options,
        "claims": claims.overlaid(manifest.claims or Claims()),
        "preload": ("wasmtime",) if is_wasm(library) else (),
    }
    if emulator:
        needed, install = emulator_requirements(machine_of(library))
        changes |= {"requires": (*manifest.requires, *needed), "install": install}
    return manifest.model_copy(update=changes)


def _op_of(key: str, catalog: Catalog) -> tuple[str, tuple[str, ...]]:
    """The op, and any names that the key gives to its operands."""
    listed = _KEY.fullmatch(key)
    op = listed[1] if listed else key
    if op not in catalog.ops:
        hint = f"{catalog.hint(op)} If it is an op of your own, name its spec with --spec."
        raise ValueError(f"there is no spec of this op. {hint}")
    return op, tuple(listed[2].replace(",", " ").split()) if listed else ()


def _filled(text: str, options: dict[str, Any]) -> str:
    try:
        return string.Template(text).substitute(options)
    except KeyError as error:
        raise ValueError(f"there is no option '{error.args[0]}'. Give it a value under `options`") from None


def _symbols(
    kernel: DeclaredKernel, library: Path, manifest: Manifest, others: list[DeclaredKernel]
) -> tuple[str, ...]:
    """Those that ask least of the CPU come first. If the library is not built, its worker says so."""
    pattern = kernel.declaration.symbol
    symbols = [pattern]
    if kernel.is_pattern and library.is_file():
        _check_patterns([pattern], library)
        symbols = [name for name in exported_functions(library) if fnmatchcase(name, pattern)]
        symbols = [name for name in symbols if not any(fnmatchcase(name, each) for each in manifest.exclude)]
        if not symbols:
            raise ValueError(f"`exclude` leaves out every function that matches {pattern}")
    for name in (name for each in others for name in each.symbols if name in symbols):
        raise ValueError(f"{name} is declared for this op already")
    return tuple(sorted(symbols, key=lambda name: len(manifest.features_of(name))))


def _check_patterns(patterns: Collection[str], library: Path) -> None:
    for pattern in patterns if library.is_file() else ():
        exported = exported_functions(library)
        if not any(fnmatchcase(name, pattern) for name in exported):
            hint = _nearest(pattern, exported)
            raise ValueError(f"no function that {library.name} exports matches {pattern}. {hint}")


def _nearest(pattern: str, exported: list[str]) -> str:
    near = difflib.get_close_matches(pattern.replace("*", ""), exported, n=3, cutoff=0.3)
    return f"The nearest are {', '.join(near)}." if near else f"It exports {len(exported)}."


def _entry(written: Manifest, kernels: list[DeclaredKernel]) -> OpEntry:
    first = kernels[0]
    entry = first.claims.overlaid(Claims(dtypes=tuple(each.dtype for each in kernels)))
    if (most := min(each.claims.max_length for each in kernels)) < entry.max_length:
        entry = entry.overlaid(Claims(max_length=most))
    for given in (written.claims or Claims(), written.ops.get(first.spec.op, OpEntry())):
        merged = {key: getattr(entry, key) | getattr(given, key) for key in ("attributes", "operand_dtypes")}
        entry = entry.overlaid(given).model_copy(update=merged)
    return entry.overlaid(OpEntry(call=f"[{', '.join(map(_expression, kernels))}]"))


def _expression(kernel: DeclaredKernel) -> str:
    """A call of the runtime's `Kernel`."""
    declaration = kernel.declaration
    parameters = ", ".join(_parameter_expression(each, kernel) for each in declaration.parameters)
    rest = declaration.returns, kernel.operands, kernel.numbers, kernel.results, kernel.result_dtypes, kernel.dtype
    return f"Kernel({kernel.symbols!r}, [{parameters}], {', '.join(map(repr, rest))}, {kernel.declared_at!r})"


def _parameter_expression(parameter: Scalar | Pointer | Record, kernel: DeclaredKernel, offset: int = 0) -> str:
    if isinstance(parameter, Pointer):
        name = parameter.name
        layout = f"{kernel.order(name)}, {kernel.spacing(name)}"
        return f"Pointer({parameter.dtype!r}, {name!r}, {layout}, {_literal(parameter.initial)})"
    if isinstance(parameter, Scalar):
        return f"Scalar({parameter.dtype!r}, {_literal(parameter.source)}, {offset}, {parameter.copies})"
    fields = ", ".join(
        _parameter_expression(each, kernel, at) for each, at in zip(parameter.fields, parameter.offsets, strict=False)
    )
    return f"Record({parameter.name!r}, [{fields}], size={parameter.offsets[-1]}, alignment={parameter.alignment})"


def _literal(value: object) -> str:
    return f"float('{value}')" if isinstance(value, float) else repr(value)
