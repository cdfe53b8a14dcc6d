"""References as people write them in PyTorch. Each must be traced, and must pass as its own kernel."""

from typing import Annotated

import torch
import torch.nn.functional as F

Rows = Annotated[torch.Tensor, "float32|bfloat16[..., n]"]
Vector = Annotated[torch.Tensor, "float32|bfloat16[n]"]
Matrix = Annotated[torch.Tensor, "float32[m, n]"]
Heads = Annotated[torch.Tensor, "float32[b, h, s, d]"]


def swiglu(gate, up):
    return F.silu(gate) * up


def activations(x):
    return F.gelu(x), F.softplus(x), F.elu(x), F.leaky_relu(x, 0.1), F.mish(x), F.logsigmoid(x), F.hardtanh(x)


def llama_norm(x: Rows, weight: Vector, eps: float = 1e-6):
    wide = x.float()
    wide = wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + eps)
    return weight * wide.to(x.dtype)


def norms(x: Rows, weight: Vector, bias: Vector):
    return F.layer_norm(x, x.shape[-1:], weight, bias), F.rms_norm(x, x.shape[-1:], weight), F.normalize(x, dim=-1)


def group_norm(x: Annotated[torch.Tensor, "float32[b, 2 * c, 2 <= n]"]):
    return F.group_norm(x, 2)


def cross_entropy(logits: Matrix, labels: Annotated[torch.Tensor, "int64[m]"]):
    return F.cross_entropy(logits, labels, label_smoothing=0.1)


def losses(x: Matrix, y: Annotated[torch.Tensor, "float32[m, n] in [0, 1]"]):
    return F.mse_loss(x, y), F.binary_cross_entropy_with_logits(x, y), F.kl_div(x, y, reduction="batchmean")


def attention(q: Heads, k: Heads, v: Heads, causal: Annotated[bool, "bool"] = False):
    return F.scaled_dot_product_attention(q, k, v, is_causal=causal)


def attention_by_hand(q: Heads, k: Heads, v: Heads):
    scores = torch.einsum("bhid,bhjd->bhij", q, k) * q.size(-1) ** -0.5
    scores.masked_fill_(~torch.ones(q.shape[2], q.shape[2], dtype=torch.bool).tril(), float("-inf"))
    return scores.softmax(-1) @ v


def rotary(x: Annotated[torch.Tensor, "float32[s, 2 * h]"]):
    angles = torch.outer(torch.arange(len(x)).float(), 1e4 ** -(torch.arange(0, x.shape[1], 2) / x.shape[1]))
    first, second = x.chunk(2, dim=-1)
    return x * angles.cos().repeat(1, 2) + torch.cat((-second, first), -1) * angles.sin().repeat(1, 2)


def perceptron(x: Rows, weight: Annotated[torch.Tensor, "float32|bfloat16[n, n]"], bias: Vector):
    return F.linear(F.relu(F.linear(x, weight, bias), inplace=True), weight.t())


def causal_convolution(
    x: Annotated[torch.Tensor, "float32[b, c, s]"], weight: Annotated[torch.Tensor, "float32[c, 4]"]
):
    return F.conv1d(F.pad(x, (3, 0)), weight[:, None], groups=len(weight))


def router(x: Annotated[torch.Tensor, "float32[m, 2 <= n]"]):
    weights, experts = x.softmax(-1).topk(2)
    return weights / weights.sum(-1, keepdim=True), experts


def picked(table: Matrix, tokens: Annotated[torch.Tensor, "int64[k]"]):
    rows = F.embedding(tokens, table)
    rows[:, 0] += 1
    return rows.cumsum(0), F.one_hot(tokens, len(table)), table.logsumexp(1), table.amax(0)


def pooled(x: Annotated[torch.Tensor, "float32[b, c, 2 <= h, 2 <= w]"]):
    return F.max_pool2d(x, 2), F.avg_pool2d(x, 2)
