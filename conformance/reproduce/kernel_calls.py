"""How a script calls the kernels that a manifest declares. The kernel*.py.j2 templates write it out.

Buffers lie where runtime/declared_kernel.py puts them, as far as a kernel can tell: each in a zone of its own, at the
same address in every call, and at the same distance from a page's start or end.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from conformance.backend.backend import Backend
from conformance.backend.compiled import DeclaredKernel, declared_kernels, is_wasm
from conformance.backend.declaration import Pointer, Record, Scalar, bits_of
from conformance.diagnose.cause import Witness
from conformance.judge.compare import Failure
from conformance.model.case import Case, Operand
from conformance.model.dtypes import BY_NAME, Array
from conformance.model.layout import placement
from conformance.reference.expectation import RETURN
from conformance.reproduce.kernel_numbers import Numbers
from conformance.reproduce.places import place_in
from conformance.reproduce.source import Call, array_source, dtype_source
from conformance.reproduce.wasm_module import PAGE_BYTES, read_module
from conformance.workers.runtime.kernel_guards.buffer import MARGIN, POISONS

_VECTOR_BYTES = 64
_PLACINGS = {"offset": 0, "gap": 0, "alignment": 1}  # the options of the script's `placed`, with their defaults


@dataclass(frozen=True)
class Function:
    """A function of the script, which calls one kernel. All in source."""

    name: str
    kernel: str  # the name that the set-up gives to the library's function
    declaration: str
    symbol: str
    parameters: list[str]
    output: str  # empty for a kernel that works in place
    inputs: dict[str, str]
    arguments: list[str]
    returns: str | None
    success: int
    result: str
    kept: list[tuple[str, str, str]]  # each operand that the kernel must not change, its buffer and its bytes

    @property
    def buffers(self) -> list[str]:
        return [*self.inputs, *(["out"] if self.output else [])]


def reaches_a_kernel(failure: Failure) -> bool:
    return failure.symptom != "refused" or failure.detail.origin == "status"


class KernelCalls:
    set_up, helpers = "kernel_set_up.py.j2", "kernel.py.j2"
    imports, definitions, later, is_twice, loads_late = (), (), (), True, False
    poisons = tuple(f"0x{byte:X}" for byte in POISONS)

    def __init__(self, backend: Backend, witness: Witness, earlier: list[Case], variable: Callable[[str], str]) -> None:
        manifest, failure = backend.manifest, witness.failure
        self._manifest, self._variable, self._kernels = manifest, variable, declared_kernels(manifest)
        self.module = read_module(manifest.options["library"]) if is_wasm(manifest) else None
        self.may_flush = not self.module  # loading a library that was linked with -ffast-math may turn that on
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
        self.refusal = "RuntimeError" if must_return and any(each.returns for each in self.functions) else ""

    @property
    def placings(self) -> dict[str, int]:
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
        operands = {
            name: each for name, each in zip(kernel.forms, case.operands, strict=True) if each.form != "omitted"
        }
        # A number is written in its parameter's type, so that the script converts nothing.
        wanted = {each.source: BY_NAME[each.dtype].numpy for each in kernel.declaration.scalars}
        with np.errstate(all="ignore"):
            values = {name: np.asarray(each.data[0, ...], wanted.get(name)) for name, each in operands.items()}
        function = self._function(kernel, operands, values)
        name = next((each.name for each in self.functions if replace(each, name="", kernel="") == function), "")
        if not name:
            number = f"_{len(self.functions) + 1}" if self.functions else ""
            name = f"call_{function.symbol}{number}"
            self.functions.append(replace(function, name=name, kernel=f"kernel{number}"))
        sources = [(self._variable(key), array_source(value, self.may_flush)) for key, value in values.items()]
        return Call(name, sources, [])

    def _function(self, kernel: DeclaredKernel, operands: dict[str, Operand], values: dict[str, Array]) -> Function:
        declaration, manifest, variable = kernel.declaration, self._manifest, self._variable
        tensors = [name for name in operands if kernel.forms[name] == ("tensor",)]
        first = tensors[0]
        counted = variable(next(name for name in tensors if operands[name].dtype.name == kernel.dtype))
        lengths = {"n": f"{counted}.size", "bytes": f"{counted}.nbytes"}
        numbers = Numbers(values, variable, lengths, is_native=not self.module)
        result = "out" if kernel.result.name == "out" else f"{variable(kernel.result.name)}_buffer"
        buffers: dict[str, str] = {}
        inputs = [variable(name) for name in tensors if name != kernel.result.name]
        kept = [(name, f"{name}_buffer", f"{name}.tobytes()") for name in inputs]

        def place(name: str, source: str, size: int, **options: int) -> None:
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
                name = result if each.name == "out" else f"{variable(each.name)}_buffer"
                empty = f"np.empty({variable(first)}.shape, {dtype_source(BY_NAME[each.dtype])})"
                like = operands.get(each.name, operands[first])
                if each.name != "out" or name == "out":
                    source, size = empty if name == "out" else variable(each.name), like.size * bits_of(each.dtype) // 8
                    place(name, source, size, **self._tensor_options(each, like))
            arguments.append(f"address({name})" if self.module else f"{name}.ctypes")
        success = manifest.success
        if self.module and declaration.returns:  # wasmtime gives every integer as signed
            half = 1 << max(bits_of(declaration.returns), 32) - 1
            success = (success + half) % (2 * half) - half
        return Function(
            name="",
            kernel="",
            declaration=declaration.text,
            symbol=declaration.symbol,
            parameters=list(map(variable, operands)),
            output=buffers.pop("out", ""),
            inputs=buffers,
            arguments=arguments,
            returns=declaration.returns,
            success=success,
            result=result,
            kept=kept,
        )

    def _tensor_options(self, pointer: Pointer, like: Operand) -> dict[str, int]:
        itemsize = bits_of(pointer.dtype) // 8
        unit = max(self._manifest.alignment, itemsize)
        elements = placement(like.layout, like.shape)[1] % (_VECTOR_BYTES // like.data.itemsize)
        offset = elements * itemsize // unit * unit
        gap = 0 if pointer.name == "out" else self._manifest.over_read + offset
        return {"offset": offset, "gap": gap, "alignment": unit if unit > itemsize or gap % unit else 1}

    def _placed(self, source: str, zone: int, size: int, options: dict[str, int]) -> str:
        said = {key: value for key, value in options.items() if value != _PLACINGS[key]}
        self._placings.update(said)
        self._zones, self._largest = max(self._zones, zone + 1), max(self._largest, size)
        more = ["at_end", *(f"{key}={value}" for key, value in said.items())]
        return f"placed({', '.join([source, f'zones[{zone}]', *more])})"


def _takes(kernel: DeclaredKernel, case: Case) -> bool:
    dtypes = {each.name: each.dtype for each in kernel.declaration.pointers}
    given = dict(zip(kernel.forms, case.operands, strict=True))
    tensors = {name: each for name, each in given.items() if name in dtypes}
    return (
        all((each.form == "omitted") == (kernel.forms[name] == ("omitted",)) for name, each in given.items())
        and all(each.is_tensor and each.dtype.name == dtypes[name] for name, each in tensors.items())
        and len({each.shape for each in tensors.values()}) == 1
        and not any(each.shape for name, each in given.items() if name not in tensors)
    )
