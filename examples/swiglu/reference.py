from typing import Annotated

import numpy as np


def swiglu(x: Annotated[np.ndarray, "float32[..., 2 * h]"]):
    gate, up = np.split(x, 2, axis=-1)
    return gate / (1 + np.exp(-gate)) * up
