"""NumPy's functions take the operands as they are."""

import importlib.util

import numpy as np


def sliced(x, axis, start, stop, step):
    index = [slice(None)] * x.ndim
    index[axis] = slice(start, stop, step)
    return x[tuple(index)]


def scatter_add(x, indices, updates, axis):
    places = list(np.indices(indices.shape, sparse=True))
    places[axis] = indices
    result = x.copy()
    np.add.at(result, tuple(places), updates)
    return result


def describe_backend(ops):
    if importlib.util.find_spec("ml_dtypes") is not None:
        return {"versions": {"ml_dtypes": importlib.import_module("ml_dtypes").__version__}}
    # Another environment may lack it. Then bfloat16 can be neither an operand's dtype nor the one to cast to.
    integers = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
    own = ["bool", *integers, "float16", "float32", "float64"]
    return {"claims": {"dtypes": own, "attributes": {"dtype": own}}}
