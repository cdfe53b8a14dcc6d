"""It writes only the first block of each row."""

import torch
import triton
import triton.language as tl

BLOCK = 512


@triton.jit
def _rows(x, weight, out, length, row_step, step, weight_step, BLOCK: tl.constexpr):
    x, out = x + tl.program_id(0) * row_step, out + tl.program_id(0) * length
    squares = tl.zeros([BLOCK], tl.float32)
    for start in range(0, length, BLOCK):
        at = start + tl.arange(0, BLOCK)
        values = tl.load(x + at * step, at < length, other=0)
        squares += values * values
    scale = tl.rsqrt(tl.sum(squares) / length + 1e-6)
    for start in range(0, BLOCK, BLOCK):
        at = start + tl.arange(0, BLOCK)
        factors = tl.load(weight + at * weight_step, at < length) * scale
        tl.store(out + at, tl.load(x + at * step, at < length) * factors, at < length)


def rms_norm(x, weight):
    out = torch.empty(x.shape, dtype=x.dtype, device=x.device)
    _rows[(len(x),)](x, weight, out, x.shape[1], *x.stride(), weight.stride(0), BLOCK)
    return out
