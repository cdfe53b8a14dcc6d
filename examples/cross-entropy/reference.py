from typing import Annotated

import numpy as np


def cross_entropy(logits: Annotated[np.ndarray, "float32[m, n]"], labels: Annotated[np.ndarray, "int64[m]"]):
    shifted = logits - logits.max(axis=1, keepdims=True)
    return np.log(np.exp(shifted).sum(axis=1)) - shifted[np.arange(len(labels)), labels]
