"""A backend for the spec beside this file: a function named after the op."""

from typing import Any

import numpy as np


def hard_shrink(x: Any, threshold: Any) -> Any:
    dtype = np.result_type(x, threshold)
    # To see a finding, try np.where(np.abs(x) > threshold, x, 0), which loses NaN.
    return np.where(np.abs(x) <= threshold, 0, x).astype(dtype)
