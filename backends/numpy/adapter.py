"""NumPy's functions take the operands as they are."""

import ml_dtypes
import numpy as np  # noqa: F401  (the manifest's expressions use it)


def describe_backend(ops):
    return {"versions": {"ml_dtypes": ml_dtypes.__version__}}
