"""Hands operands to the kernel library in src/, whether it was built for the host or for WASM.

The option `library` is its path: absolute, or relative to this folder. The structs are those of src/kernels.h.
"""

import functools
import os
import struct

import numpy as np

from conformance.execute.runtime import guarded_buffer as guards
from conformance.execute.runtime.guarded_library import Fault, open_library

DTYPES = ("bool", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64")
DTYPES += ("float16", "bfloat16", "float32", "float64")
OMITTED, TENSOR, SCALAR = range(3)
MAX_RANK, MAX_OPERANDS = 8, 3
ADDRESSES, TENSOR_STRUCT = struct.Struct("<4Q"), struct.Struct("<19q")
RESULT_OFFSET = ADDRESSES.size + MAX_OPERANDS * TENSOR_STRUCT.size
CALL_ZONE, OUTPUT_ZONE = MAX_OPERANDS, MAX_OPERANDS + 1
VECTOR_BYTES, MOST_PLANS = 64, 4096
ERRORS = {
    1: (TypeError, "no kernel for this dtype"),
    2: (TypeError, "the operands' dtypes do not promote"),
    3: (TypeError, "the scalar is of another kind than the tensors"),
    4: (OverflowError, "the scalar is outside the dtype's range"),
    5: (ValueError, "the shapes do not broadcast"),
    6: (ValueError, "an operand is missing, or its rank is above 8"),
}


class Symbols:
    """In a manifest, `tensor.minimum` is the symbol tensor_minimum."""

    def __getattr__(self, op):
        return f"tensor_{op}"


tensor = Symbols()


def located(library):
    return os.path.normpath(os.path.join(os.path.dirname(os.path.abspath(__file__)), library))


def describe_backend(ops, library):
    path = located(library)
    if not os.path.isfile(path):
        return {"error": f"{path} is not built. Run `make kernels`, or install the package again"}
    opened = open_library(path)
    return {"ops": [op for op, call in ops.items() if opened.has(call.replace(".", "_"))], "versions": opened.versions}


def check(status):
    if status:
        kind, text = ERRORS[status]
        raise kind(text)


@functools.lru_cache(maxsize=None)
def number_of(dtype):
    return DTYPES.index(dtype.name)


def scalar_bits(value):
    """The number of the dtype that carries a Python scalar, and its bits."""
    if isinstance(value, float):
        return DTYPES.index("float64"), int.from_bytes(struct.pack("<d", value), "little")
    if not -(1 << 63) <= value < 1 << 64:
        raise OverflowError("the scalar does not fit in 64 bits")
    return DTYPES.index("bool" if isinstance(value, bool) else "uint64" if value >> 63 > 0 else "int64"), value % 2**64


def tensor_struct(form, number=0, shape=(), strides=()):
    padding = [0] * (MAX_RANK - len(shape))
    return TENSOR_STRUCT.pack(form, number, len(shape), *shape[:MAX_RANK], *padding, *strides[:MAX_RANK], *padding)


class Plan:
    """What calls with the same dtypes, shapes and strides share. The library works out the result's dtype and shape."""

    def __init__(self, library, symbol, result_dtype, *kinds):
        if symbol not in library.prepared:
            library.prepared[symbol] = library.function(symbol, [library.pointer], "int32")
        self.function = library.prepared[symbol]
        self.call = guards.Buffer(library, CALL_ZONE, "the call", RESULT_OFFSET + TENSOR_STRUCT.size)
        self.buffers, self.copies, structs = [], [], []
        for position, kind in enumerate([*kinds, None, None][:MAX_OPERANDS]):
            if isinstance(kind, tuple):
                dtype, shape, strides, _ = kind
                structs.append(tensor_struct(TENSOR, number_of(dtype), shape, [s // dtype.itemsize for s in strides]))
                if not library.shares_memory:
                    self.place_copy(library, position, *kind)
            else:
                structs.append(tensor_struct(OMITTED) if kind is None else tensor_struct(SCALAR, kind))
        structs.append(tensor_struct(TENSOR, 0 if result_dtype is None else number_of(result_dtype)))
        self.structs = b"".join(structs)
        self.call.bytes[:] = bytes(ADDRESSES.size) + self.structs
        check(self.function(self.call.address))
        _, number, rank, *sizes = TENSOR_STRUCT.unpack_from(self.call.bytes, RESULT_OFFSET)
        dtype = guards.dtype_called(DTYPES[number])
        self.output = guards.Buffer(library, OUTPUT_ZONE, "the output", guards.size_of(dtype, sizes[:rank]))
        self.result = np.ndarray(sizes[:rank], dtype, self.output.bytes)

    def place_copy(self, library, position, dtype, shape, strides, misalignment):
        """Room in the module's memory for an operand, with the same strides and alignment."""
        reaches = [(size - 1) * stride for size, stride in zip(shape, strides)] if all(shape) else []
        first = -sum(reach for reach in reaches if reach < 0)
        first += (misalignment - first) % VECTOR_BYTES
        size = first + sum(reach for reach in reaches if reach > 0) + dtype.itemsize
        buffer = guards.Buffer(library, position, f"operand {position + 1}", size, alignment=VECTOR_BYTES)
        self.buffers.append(buffer)
        self.copies.append((position, buffer.address + first, np.ndarray(shape, dtype, buffer.bytes, first, strides)))

    def run(self, operands, data, poison):
        for position, address, copy in self.copies:
            data[position], copy[...] = address, operands[position]
        self.call.bytes[:] = ADDRESSES.pack(self.output.address, *data) + self.structs
        self.output.poison(poison)
        try:
            check(self.function(self.call.address))
        except Fault as fault:
            raise guards.out_of_bounds(fault, [self.output, *self.buffers]) from None
        self.output.check_canaries()
        for position, _, copy in self.copies:  # so that a changed input shows
            if operands[position].flags.writeable:
                operands[position][...] = copy
        return self.result.copy()


def plan_call(library, symbol, operands, dtype=None):
    """A call's plan, and each operand's address or bits."""
    key, data = [symbol, dtype], [0] * MAX_OPERANDS
    for position, operand in enumerate(operands):
        if isinstance(operand, np.ndarray):
            data[position] = operand.ctypes.data
            misalignment = 0 if library.shares_memory else data[position] % VECTOR_BYTES
            key.append((operand.dtype, operand.shape, operand.strides, misalignment))
        elif operand is None:
            key.append(None)
        else:
            number, data[position] = scalar_bits(operand)
            key.append(number)
    key = tuple(key)
    plan = library.prepared.get(key)
    if plan is None:
        if len(library.prepared) > MOST_PLANS:
            library.prepared.clear()
        plan = library.prepared[key] = Plan(library, *key)
    return plan, data


def hand_over(symbol, forms, library):
    path = located(library)

    def call(*operands, dtype=None):
        plan, data = plan_call(open_library(path), symbol, operands, dtype)
        result = plan.run(operands, data, guards.POISONS[0])
        if guards.holds_poison(result):
            guards.check_written(result, plan.run(operands, data, guards.POISONS[1]))
        return result

    return call
