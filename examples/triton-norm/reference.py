from typing import Annotated

import torch


def rms_norm(x: Annotated[torch.Tensor, "float32[m, n]"], weight: Annotated[torch.Tensor, "float32[n]"]):
    return torch.nn.functional.rms_norm(x, x.shape[-1:], weight, eps=1e-6)
