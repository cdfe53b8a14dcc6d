"""Call a function of an array API namespace on NumPy operands."""

import importlib
import math
import sys

import numpy as np

DLPACK_CPU = 1


class Standard:
    """`standard.clip` names a function of the standard, before the module is known."""

    def __getattr__(self, name):
        return name


standard = Standard()


class Misdeclared(Exception):
    effect = "misdeclared"


def namespace(module):
    """An installed module or, failing that, one in the current folder."""
    if "" not in sys.path:
        sys.path.append("")
    return importlib.import_module(module)


def from_module(name, forms, module):
    xp = namespace(module)
    function = getattr(xp, name)

    def call(*operands, dtype=None, repeats=None, **attributes):
        given = [xp.asarray(each) if form == "tensor" else each for each, form in zip(operands, forms)]
        # The standard takes these by position only.
        positional = [getattr(xp, np.dtype(dtype).name)] if dtype is not None else [repeats] * (repeats is not None)
        return computed(xp, function(*([given] if name == "concat" else given), *positional, **attributes))

    return call


def computed(xp, array):
    """The array's values, which must have the dtype and shape that it declares. A lazy array's may not."""
    dtype, shape = array.dtype, tuple(array.shape)
    if not hasattr(array, "__dlpack__"):
        values = np.asarray(array)
    elif array.__dlpack_device__()[0] == DLPACK_CPU:
        values = np.from_dlpack(array)
    else:
        values = np.from_dlpack(array, device="cpu")
    # The standard writes a size that is not known as None, and Dask as NaN.
    sizes_agree = all(size is None or math.isnan(size) or size == real for size, real in zip(shape, values.shape))
    if len(shape) != values.ndim or not sizes_agree or dtype != getattr(xp, values.dtype.name, dtype):
        raise Misdeclared(f"it declares {dtype} of shape {shape}, and computes {values.dtype} of shape {values.shape}")
    return values
