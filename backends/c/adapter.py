"""Hands operands to the kernel library in src/, whether it was built for the host or for WASM.

The option `library` is its path: absolute, or relative to this folder. `cpu` is the one that it is for, if that
is not the host's. The structs are those of src/kernels.h.
"""

import functools
import os
import struct

import numpy as np

from conformance.backend.emulation import emulator_command
from conformance.workers.runtime.kernel_guards import buffer as guards
from conformance.workers.runtime.kernel_guards import open_library

DTYPES = ("bool", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64")
DTYPES += ("float16", "bfloat16", "float32", "float64")
BOOL, INT64, UINT64, FLOAT64 = map(DTYPES.index, ("bool", "int64", "uint64", "float64"))
WORD, DOUBLE = struct.Struct("<Q"), struct.Struct("<d")
OMITTED, TENSOR, SCALAR = range(3)
MAX_RANK, MAX_OPERANDS = 8, 3
ADDRESSES, TENSOR_STRUCT, AXES_STRUCT = struct.Struct("<4Q"), struct.Struct("<19q"), struct.Struct("<10q")
RESULT_OFFSET = ADDRESSES.size + MAX_OPERANDS * TENSOR_STRUCT.size
AXES_OFFSET = RESULT_OFFSET + TENSOR_STRUCT.size
CALL_ZONE, OUTPUT_ZONE = MAX_OPERANDS, MAX_OPERANDS + 1
VECTOR_BYTES, MOST_PLANS = 64, 4096
ERRORS = {
    1: (TypeError, "no kernel for this dtype"),
    2: (TypeError, "the operands' dtypes do not promote"),
    3: (TypeError, "the scalar is of another kind than the tensors"),
    4: (OverflowError, "the scalar is outside the dtype's range"),
    5: (ValueError, "the shapes do not broadcast"),
    6: (ValueError, "an operand is missing, or its rank is above 8"),
    7: (ValueError, "an axis is out of range, or is repeated"),
}


class Symbols:
    """In a manifest, `tensor.minimum` is the symbol tensor_minimum."""

    def __getattr__(self, op):
        return f"tensor_{op}"


tensor = Symbols()


def located(library):
    return os.path.normpath(os.path.join(os.path.dirname(os.path.abspath(__file__)), library))


def describe_backend(ops, library, cpu=""):
    path = located(library)
    if not os.path.isfile(path):
        return {"error": f"{path} is not built. Run `make kernels`, or install the package again"}
    opened = open_library(path, emulator_command(cpu, 0))
    return {"ops": [op for op, call in ops.items() if opened.has(call.replace(".", "_"))], "versions": opened.versions}


def refusal(status):
    kind, text = ERRORS[status]
    return kind(text)


@functools.lru_cache(maxsize=None)
def number_of(dtype):
    return DTYPES.index(dtype.name)


def scalar_bits(value):
    """The number of the dtype that carries a Python scalar, and its bits."""
    if isinstance(value, float):
        return FLOAT64, WORD.unpack(DOUBLE.pack(value))[0]
    if not -(1 << 63) <= value < 1 << 64:
        raise OverflowError("the scalar does not fit in 64 bits")
    return BOOL if isinstance(value, bool) else UINT64 if value >> 63 > 0 else INT64, value % 2**64


def tensor_struct(form, number=0, shape=(), strides=()):
    padding = [0] * (MAX_RANK - len(shape))
    return TENSOR_STRUCT.pack(form, number, len(shape), *shape[:MAX_RANK], *padding, *strides[:MAX_RANK], *padding)


def axes_struct(axis, keepdims):
    axes = () if axis is None else axis if isinstance(axis, tuple) else (axis,)
    return AXES_STRUCT.pack(keepdims, -1 if axis is None else len(axes), *(*axes, *[0] * MAX_RANK)[:MAX_RANK])


@functools.lru_cache(maxsize=MOST_PLANS)
def operand_struct(kind):
    """A kind is a tensor's dtype, shape, strides and misalignment; a scalar's number; or None."""
    if not isinstance(kind, tuple):
        return tensor_struct(OMITTED) if kind is None else tensor_struct(SCALAR, kind)
    dtype, shape, strides, _ = kind
    return tensor_struct(TENSOR, number_of(dtype), shape, [stride // dtype.itemsize for stride in strides])


def prepared(library, make, *arguments):
    """What `make` gives for a library and these arguments, kept for as long as the library's memory is."""
    key = (make, *arguments)
    if key not in library.prepared:
        if len(library.prepared) > MOST_PLANS:
            library.prepared.clear()
        library.prepared[key] = make(library, *arguments)
    return library.prepared[key]


def entry_point(library, symbol):
    call = guards.Buffer(library, CALL_ZONE, "the call", AXES_OFFSET + AXES_STRUCT.size)
    return library.function(symbol, [library.pointer], "int32"), call


def room_for_result(library, described):
    _, number, rank, *sizes = TENSOR_STRUCT.unpack(described)
    dtype = guards.dtype_called(DTYPES[number])
    buffer = guards.Buffer(library, OUTPUT_ZONE, "the output", guards.size_of(dtype, sizes[:rank]))
    return buffer, np.ndarray(sizes[:rank], dtype, buffer.bytes)


def room_for_operand(library, position, dtype, shape, strides, misalignment):
    """In the module's memory, with the same strides and alignment: the buffer, the first element's address, a view."""
    reaches = [(size - 1) * stride for size, stride in zip(shape, strides)] if all(shape) else []
    first = -sum(reach for reach in reaches if reach < 0)
    first += (misalignment - first) % VECTOR_BYTES
    size = first + sum(reach for reach in reaches if reach > 0) + dtype.itemsize
    buffer = guards.Buffer(library, position, f"operand {position + 1}", size, alignment=VECTOR_BYTES)
    return buffer, buffer.address + first, np.ndarray(shape, dtype, buffer.bytes, first, strides)


class Plan:
    """What calls with the same dtypes, shapes and strides share. The library works out the result's dtype and shape."""

    def __init__(self, library, symbol, result_dtype, axis, keepdims, *kinds):
        self.function, self.call = prepared(library, entry_point, symbol)
        self.copies = [
            (position, *prepared(library, room_for_operand, position, *kind))
            for position, kind in enumerate(kinds)
            if isinstance(kind, tuple) and not library.shares_memory
        ]
        self.structs = b"".join(map(operand_struct, [*kinds, None, None][:MAX_OPERANDS]))
        self.structs += tensor_struct(TENSOR, 0 if result_dtype is None else number_of(result_dtype))
        self.structs += axes_struct(axis, keepdims)
        self.call.bytes[:] = bytes(ADDRESSES.size) + self.structs
        status = self.function(self.call.address)
        if status:
            raise refusal(status)
        described = self.call.bytes[RESULT_OFFSET:AXES_OFFSET].tobytes()
        self.output, self.result = prepared(library, room_for_result, described)
        self.buffers = [self.output, *[each[1] for each in self.copies]]

    def run(self, operands, data, poison):
        call, output = self.call, self.output
        for position, _, address, copy in self.copies:
            data[position], copy[...] = address, operands[position]
        call.bytes[:] = ADDRESSES.pack(output.address, *data) + self.structs
        output.poison(poison)
        status = guards.guarded_call(self.function, (call.address,), self.buffers)
        for position, _, _, copy in self.copies:  # so that a changed input shows
            if operands[position].flags.writeable:
                operands[position][...] = copy
        if status:
            raise refusal(status)
        return self.result.copy()


def plan_call(library, symbol, operands, dtype=None, axis=None, keepdims=False):
    """A call's plan, and each operand's address or bits."""
    key, data = [Plan, symbol, dtype, axis, keepdims], [0] * MAX_OPERANDS
    for position, operand in enumerate(operands):
        if isinstance(operand, np.ndarray):
            data[position] = address = operand.ctypes.data
            misalignment = 0 if library.shares_memory else address % VECTOR_BYTES
            key.append((operand.dtype, operand.shape, operand.strides, misalignment))
        elif operand is None:
            key.append(None)
        else:
            number, data[position] = scalar_bits(operand)
            key.append(number)
    return library.prepared.get(tuple(key)) or prepared(library, *key), data


def hand_over(symbol, forms, library, cpu=""):
    path, emulator = located(library), emulator_command(cpu, 0)

    def call(*operands, **attributes):
        plan, data = plan_call(open_library(path, emulator), symbol, operands, **attributes)
        result = plan.run(operands, data, guards.POISONS[0])
        if guards.holds_poison(result) and guards.results_differ(result, plan.run(operands, data, guards.POISONS[1])):
            # The addresses were the same, so no other path through the kernel explains it.
            raise guards.Misbehaviour("unwritten", "its result depends on what the output held before")
        return result

    return call
