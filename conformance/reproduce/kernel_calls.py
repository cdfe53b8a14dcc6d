"""How a script calls the kernels that a manifest declares. The kernel*.py.j2 templates write it out.

Buffers lie where runtime/declared_kernel.py puts them, as far as a kernel can tell: each in a zone of its own, at the
same address in every call, and at the same distance from a page's start or end.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from conformance.backend.backend import Backend
from conformance.backend.binary import is_wasm
from conformance.backend.declaration import Pointer, Record, Scalar, bits_of
from conformance.backend.kernel import RETURNED, DeclaredKernel
from conformance.backend.wasm_module import PAGE_BYTES, read_module
from conformance.diagnose.cause import Witness
from conformance.judge.compare import Failure
from conformance.model.case import Case, Operand
from conformance.model.dtypes import BY_NAME, Array
from conformance.model.layout import Shape, placement
from conformance.reference.expectation import RETURN
from conformance.reproduce.kernel_numbers import Numbers
from conformance.reproduce.places import place_in
from conformance.reproduce.source import Call, array_source, dtype_source
from conformance.workers.runtime.kernel_guards.buffer import MARGIN, POISONS
from conformance.workers.runtime.kernel_guards.library import ZONE_BYTES
from conformance.workers.runtime.kernel_guards.strides import Storage, spread_out, storage

_VECTOR_BYTES = 64
# The options of the script's `placed`, with their defaults.
_PLACINGS: dict[str, object] = {"offset": 0, "gap": 0, "alignment": 1, "strides": None}


@dataclass(frozen=True)
class Function:
    """A function of the script, which calls one kernel. All in source."""

    name: str
    kernel: str  # the name that the set-up gives to the library's function
    declaration: str
    symbol: str
    parameters: list[str]
    outputs: dict[str, str]  # those that are left as poison
    inputs: dict[str, str]
    arguments: list[str]
    returns: str | None
    success: int | None  # None if what it returns is the result
    result: str
    kept: list[tuple[str, str, str]]  # each operand that the kernel must not change, its buffer and its bytes

    @property
    def buffers(self) -> list[str]:
        return [*self.inputs, *self.outputs]


def reaches_a_kernel(failure: Failure) -> bool:
    return failure.symptom != "refused" or failure.detail.origin == "status"


class KernelCalls:
    set_up, helpers = "kernel_set_up.py.j2", "kernel.py.j2"
    imports, definitions, later, is_twice, loads_late = (), (), (), True, False
    poisons = tuple(f"0x{byte:X}" for byte in POISONS)

    def __init__(self, backend: Backend, witness: Witness, earlier: list[Case], variable: Callable[[str], str]) -> None:
        manifest, failure = backend.manifest, witness.failure
        self._manifest, self._variable, self._kernels = manifest, variable, backend.kernels
        self.module = read_module(manifest.options["library"]) if is_wasm(manifest.library) else None
        # Its last word is a path in the package.
        self.emulator = [*backend.emulator[:-1], *(Path(each).name for each in backend.emulator[-1:])]
        self.is_apart = bool(self.module or self.emulator)  # its addresses are not the script's
        self.may_flush = not self.is_apart  # loading a library that was linked with -ffast-math may turn that on
        self.place = place_in(backend, manifest.library)
        is_outside = failure.symptom == "out-of-bounds"
        self.has_canaries = is_outside and failure.detail.origin == "canary"
        # Native code that strays past a fence is a crash.
        self.has_fences = (is_outside and not self.has_canaries) or (failure.symptom == "crash" and not self.module)
        self.buffers: dict[str, str] = {}  # a kernel gets a copy of each operand
        self.watched: dict[str, str] = {}  # each function watches its own buffers
        self.functions: list[Function] = []
        self._placings: set[str] = set()
        self._zones = self._largest = 0
        self.failing = self._call(failure.case)
        self.earlier = [call for call in map(self._call, earlier) if call]
        # Where the failing call may be refused, a function raises nothing: its other run is still to be judged.
        must_return = failure.expectation.duties()[0] == RETURN
        has_status = any(each.success is not None for each in self.functions)
        self.refusal = "RuntimeError" if must_return and has_status else ""

    @property
    def placings(self) -> dict[str, object]:
        return {name: default for name, default in _PLACINGS.items() if name in self._placings}

    @property
    def rows(self) -> int:
        """The zones, and any fences."""
        return 2 * self._zones + 1 if self.has_fences else self._zones

    @property
    def zone_bytes(self) -> int:
        needed = self._largest + self._manifest.over_read + self._manifest.alignment + _VECTOR_BYTES + MARGIN
        # Fences are as wide, and must span the fence and the wall that a worker has.
        return max(needed + -needed % PAGE_BYTES, 2 * PAGE_BYTES if self.has_fences and not self.module else 0)

    @property
    def new_pages(self) -> int:
        """0 if the module's memory cannot grow by that many. The zones are then the top of its heap."""
        pages, spare = self.rows * self.zone_bytes // PAGE_BYTES, self.module.spare_pages if self.module else None
        return pages if spare is None or spare >= pages else 0

    def _call(self, case: Case) -> Call | None:
        """None for a call that no declaration takes."""
        kernel = next((each for each in self._kernels.get(case.op, ()) if _takes(each, case)), None)
        if kernel is None:
            return None
        given = zip(kernel.operands, case.operands, strict=True)
        operands = {name: each for name, each in given if each.form != "omitted"}
        # A number is written in its parameter's type, so that the script converts nothing.
        wanted = {each.source: BY_NAME[each.dtype].numpy for each in kernel.declaration.scalars}
        with np.errstate(all="ignore"):
            values = {name: np.asarray(each.data[0, ...], wanted.get(name)) for name, each in operands.items()}
        function = self._function(kernel, case, operands, values)
        name = next((each.name for each in self.functions if replace(each, name="", kernel="") == function), "")
        if not name:
            number = f"_{len(self.functions) + 1}" if self.functions else ""
            name = f"call_{function.symbol}{number}"
            self.functions.append(replace(function, name=name, kernel=f"kernel{number}"))
        sources = [(self._variable(key), array_source(value, self.may_flush)) for key, value in values.items()]
        return Call(name, sources, [])

    def _function(
        self, kernel: DeclaredKernel, case: Case, operands: dict[str, Operand], values: dict[str, Array]
    ) -> Function:
        declaration, manifest, variable = kernel.declaration, self._manifest, self._variable
        first, sizes = kernel.tensors[0], kernel.sizes_of(case) or {}
        holders = list(kernel.results.values())
        shapes = dict(zip(holders, sizes.get("shapes", [operands[first].shape]), strict=True))
        shapes |= {name: operands[name].shape for name in kernel.tensors}
        stored = self._storages(kernel, shapes, any(self._offset(operands[name]) for name in kernel.tensors))
        counted = variable(next(name for name in kernel.tensors if operands[name].dtype.name == kernel.dtype))
        lengths = {"n": f"{counted}.size", "bytes": f"{counted}.nbytes"}
        if sizes:
            told = {**case.attributes, "bytes": sizes["numbers"].get("n", 0) * bits_of(kernel.dtype) // 8}
            lengths = {name: repr(value) for name, value in (told | sizes["numbers"]).items()}
            for name, both in ((name, stored[kernel.results.get(name, name)]) for name in kernel.pointers):
                lengths |= {f"{name}_{part}": _by_run([getattr(e, part) for e in both]) for part in ("stride", "step")}
        numbers = Numbers(values, variable, lengths, is_native=not self.module)
        names = {name: f"{variable(name)}_buffer" if name in operands else name for name in shapes}
        buffers: dict[str, str] = {}
        inputs = [variable(name) for name in kernel.tensors if name not in holders]
        kept = [(name, f"{name}_buffer", f"{name}.tobytes()") for name in inputs]

        def place(name: str, source: str, size: int, **options: object) -> None:
            buffers[name] = self._placed(source, len(buffers), size, options)

        arguments = ["store"] if self.module else []
        for each in declaration.parameters:
            if isinstance(each, Scalar):
                arguments.append(numbers.argument(each))
                continue
            if isinstance(each, Record):
                name = "record" + (f"_{len(buffers)}" if "record" in buffers else "")
                unit = each.alignment if manifest.over_read % each.alignment else 1
                place(name, numbers.packed(each), each.offsets[-1], gap=manifest.over_read, alignment=unit)
                kept += [
                    (variable(str(field.source)), f"{name}[{start}:{start + field.size}]", numbers.bytes_of(field))
                    for field, start in zip(each.fields, each.offsets, strict=False)
                    if field.source in operands
                ]
            else:
                name = names[kernel.results.get(each.name, each.name)]
                if both := stored.get(each.name, []):
                    shape = shapes[each.name] if sizes else f"{variable(first)}.shape"
                    source = variable(each.name) if each.name in operands else _blank(each, shape)
                    options = self._tensor_options(
                        each, operands.get(each.name, operands[first]), each.name in operands
                    )
                    if any(one.strides != storage(shapes[each.name]).strides for one in both):
                        options["strides"] = _by_run([one.strides for one in both])
                    place(name, source, max(one.span for one in both) * bits_of(each.dtype) // 8, **options)
            arguments.append(f"address({name})" if self.is_apart else f"{name}.ctypes")
        success = manifest.success
        if self.module and declaration.returns:  # wasmtime gives every integer as signed
            half = 1 << max(bits_of(declaration.returns), 32) - 1
            success = (success + half) % (2 * half) - half
        blank = [name for name in holders if name in buffers and kernel.pointers[name].initial is None]
        holder, dtype = holders[case.result], dtype_source(BY_NAME[kernel.result_dtypes[case.result]])
        return Function(
            name="",
            kernel="",
            declaration=declaration.text.replace(declaration.symbol, kernel.symbols[0], 1),
            symbol=kernel.symbols[0],
            parameters=list(map(variable, operands)),
            outputs={name: buffers.pop(name) for name in blank},
            inputs=buffers,
            arguments=arguments,
            returns=declaration.returns,
            success=success if declaration.returns and holder != RETURNED else None,
            result=f"np.full({shapes[holder]}, status, {dtype})" if holder == RETURNED else f"{names[holder]}.copy()",
            kept=kept,
        )

    def _storages(self, kernel: DeclaredKernel, shapes: dict[str, Shape], has_offset: bool) -> dict[str, list[Storage]]:
        """Of each tensor, in the two runs."""
        placed = [e for e in kernel.declaration.parameters if isinstance(e, Record) or getattr(e, "name", "") in shapes]
        found = {}
        for zone, each in enumerate(placed):
            if isinstance(each, Pointer):
                shape, order, size = shapes[each.name], kernel.order(each.name), bits_of(each.dtype) // 8
                unit = max(self._manifest.alignment, size)
                spread = spread_out(shape, order, kernel.spacing(each.name), zone, unit, size, ZONE_BYTES)
                found[each.name] = [storage(shape, order), spread][:: -1 if has_offset else 1]
        return found

    @staticmethod
    def _offset(operand: Operand) -> int:
        return placement(operand.layout, operand.shape)[1] % (_VECTOR_BYTES // operand.data.itemsize)

    def _tensor_options(self, pointer: Pointer, like: Operand, is_input: bool) -> dict[str, object]:
        itemsize = bits_of(pointer.dtype) // 8
        unit = max(self._manifest.alignment, itemsize)
        offset = self._offset(like) * itemsize // unit * unit
        gap = self._manifest.over_read + offset if is_input else 0
        return {"offset": offset, "gap": gap, "alignment": unit if unit > itemsize or gap % unit else 1}

    def _placed(self, source: str, zone: int, size: int, options: dict[str, object]) -> str:
        said = {key: value for key, value in options.items() if value != _PLACINGS[key]}
        self._placings.update(said)
        self._zones, self._largest = max(self._zones, zone + 1), max(self._largest, size)
        more = ["at_end", *(f"{key}={value}" for key, value in said.items())]
        return f"placed({', '.join([source, f'zones[{zone}]', *more])})"


def _by_run(values: list[object]) -> str:
    return str(values[0]) if values[0] == values[1] else f"({values[1]} if at_end else {values[0]})"


def _blank(output: Pointer, shape: object) -> str:
    dtype = BY_NAME[output.dtype]
    if output.initial is None:
        return f"np.empty({shape}, {dtype_source(dtype)})"
    return f"np.full({shape}, {array_source(np.asarray(output.initial, dtype.numpy))})"


def _takes(kernel: DeclaredKernel, case: Case) -> bool:
    given = dict(zip(kernel.operands, case.operands, strict=True))
    tensors = {name: given[name] for name in kernel.tensors}
    return (
        all((each.form != "omitted") == (name in {*tensors, *kernel.numbers}) for name, each in given.items())
        and all(each.is_tensor and each.dtype.name == kernel.pointers[name].dtype for name, each in tensors.items())
        and not any(each.shape for name, each in given.items() if name not in tensors)
        and (len({each.shape for each in tensors.values()}) == 1 if kernel.is_flat else bool(kernel.sizes_of(case)))
    )
