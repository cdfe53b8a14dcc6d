dialect: torch
summary: PyTorch, with float32 as its default dtype.
extends: array-api
inherited: observed

promotion:
  source: >-
    PyTorch manual, "Tensor Attributes": the smallest dtype of the highest kind that holds the operands of that kind.
    A zero-dimensional tensor counts only if its kind is higher. uint16, uint32 and uint64 have no promotion.
  rank0: weak
  widens:
    bool: [int8, uint8]
    uint8: int16
    int8: int16
    int16: int32
    int32: int64
    int64: [float16, bfloat16]
    float16: float32
    bfloat16: float32
    float32: float64

scalars:
  source: 'PyTorch manual, "Tensor Attributes": a scalar of a higher kind is int64, or has the default float dtype.'
  table:
    bool: {bool: tensor, int: int64, float: float32}
    integer: {bool: tensor, int: tensor, float: float32}
    floating: {bool: tensor, int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: [wrap, refuse]
    observed: true
    source: The docs say that no value is inspected when the dtype is chosen. Measured, it wraps or raises.
  subnormals:
    pick: keep
    source: "torch.set_flush_denormal: flushing is a mode that the user turns on."
  crossed-bounds:
    pick: upper
    source: "torch.clamp: if min is greater than max, every element becomes max."
  overflow:
    pick: wrap
    observed: true
    source: The docs are silent; measured on every integer dtype.
  narrowing:
    pick: wrap
    observed: true
    source: The docs are silent; measured on every integer dtype.
  double-rounding:
    pick: twice
    dtypes: {float64: [once, twice]}
    observed: true
    source: The docs are silent; measured. A cast to a 16-bit float goes through float32. From float64, 2.16 rounds once and 2.13 twice.
  division-by-zero:
    pick: refuse
    source: "torch.fmod, to which torch.remainder refers: integer division by zero raises RuntimeError on the CPU."
  rounded-to-zero:
    pick: keep
    source: "torch.ceil: its example gives -0. round is measured to agree."
  empty-axis:
    pick: refuse
    observed: true
    source: The docs are silent; measured on every dtype.
  no-axes:
    pick: open
    observed: true
    source: The docs are silent; measured. An empty `dim` reduces every axis, as None does.
  repeated-axis:
    pick: refuse
    observed: true
    source: The docs are silent; measured.
  nan-rank:
    pick: greatest
    observed: true
    source: "The docs are silent; measured."
  zero-rank:
    pick: equal
    source: "torch.sort: with `stable`, equivalent elements keep their order."
  invalid-indices:
    pick: refuse
    observed: true
    source: "The docs are silent; measured."
  zero-step:
    pick: refuse
    observed: true
    source: "The docs are silent; measured."
  negative-step:
    pick: refuse
    observed: true
    source: "The docs are silent; measured."
  too-few:
    pick: refuse
    observed: true
    source: "The docs are silent; measured."
  saturation:
    pick: infinity-or-saturate
    observed: true
    source: The docs are silent; measured. float8_e5m2 overflows to infinity, and float8_e4m3fn, which has none, saturates.
  negative-width:
    pick: cut
    observed: true
    source: The docs are silent; measured.

ops:
  sort:
    rules:
      tied-zeros:
        pick: first
        source: "torch.sort: with `stable`, equivalent elements keep their order."
  top_k:
    rules:
      ties:
        pick: any
        source: "torch.topk: the indices of tied elements are not guaranteed to be stable."
  take, scatter_add:
    rules:
      negative-index:
        pick: refuse
        source: "torch.Tensor.scatter_: an index is between 0 and the size less one. index_select is measured to agree."
  scatter_add, searchsorted, quantize, dequantize:
    promotion:
      observed: true
      source: The docs say nothing of operands of several dtypes here.
      otherwise: open
  resize:
    rules:
      nearest-pixel:
        pick: corner
        source: "torch.nn.functional.interpolate: `nearest` matches OpenCV's INTER_NEAREST."
      linear-pixel:
        pick: centre
        source: "torch.nn.functional.interpolate: align_corners is False by default."
      ratio:
        pick: scale-unless-whole
        observed: true
        source: "The docs say that the scale is used directly. Measured: not where the size is kept, or doubled for `nearest`."
  layer_norm, rms_norm, attention, conv2d:
    promotion:
      observed: true
      source: The docs are silent on operands of several dtypes. Some mixes are refused, and some are converted.
      otherwise: open
  reduce_sum, reduce_prod, cumulative_sum:
    returns:
      observed: true
      source: The docs are silent; measured. Every integer dtype gives int64.
      table: {integer: int64}
  reduce_prod:
    rules:
      working-precision:
        pick: own
        observed: true
        source: The docs are silent; measured. A product of 16-bit floats is rounded at each factor.
  avg_pool2d:
    rules:
      padded-window:
        pick: counted
        source: "torch.nn.functional.avg_pool2d: count_include_pad is True by default."
  pow:
    rules:
      inexact-scalar:
        pick: [rounded, unrounded]
        observed: true
        source: The docs are silent; measured. An exponent that is a Python float stays in float64.
  relu, relu6:
    rules:
      nan:
        pick: propagate
        observed: true
        source: The docs are silent; measured on every float dtype.
  divide:
    computes:
      source: "torch.div: integer operands are promoted to the default float dtype."
      table: {"bool, integer": float32}
  multiply, divide, floor_divide:
    rules:
      inexact-scalar:
        pick: [rounded, widened]
        observed: true
        source: The docs are silent; measured. Beside 16-bit floats, a scalar that is the second operand stays in float32.
  argmin, argmax:
    returns:
      observed: true
      source: The docs are silent; measured on a 64-bit machine.
      table: {int64: int64}
    rules:
      nan:
        pick: propagate
        observed: true
        source: The docs are silent; measured on every float dtype.
  clip_by_value:
    rules:
      no-bounds:
        pick: refuse
        observed: true
        source: The docs are silent; measured. At least one bound must be given.
      out-of-range-scalar:
        pick: [saturate, wrap, refuse]
        dtypes: {floating: [wrap, refuse]}
        observed: true
        source: The docs are silent; measured. 2.16 ignores a bound beyond the dtype's range on its own side.
  sign:
    rules:
      nan:
        pick: zero
        observed: true
        source: The docs are silent; measured on every float dtype.
  subtract:
    scalars:
      observed: true
      source: The docs are silent; measured. Subtraction refuses bool operands, Python's too.
      table:
        integer: {bool: refuse, int: tensor, float: float32}
        floating: {bool: refuse, int: tensor, float: tensor}
  remainder:
    rules:
      zero-sign:
        pick: divisor
        source: "torch.remainder: it is Python's modulus, and the result has the sign of the divisor."
  softplus:
    accuracy:
      source: "torch.nn.Softplus: above its threshold of 20, it is the linear function. Only float64 can tell."
      dtypes:
        float64:
          ulps: 8
          input_ulps: {x: 2}
          absolute: where(x < 0, 4 * epsilon, where(x > 20, exp(-x), 0))
  matmul:
    promotion:
      observed: true
      source: The docs are silent; measured. Both operands must have one dtype.
      otherwise: refuse
    rules:
      subnormals:
        pick: keep
        dtypes: {bfloat16: may-flush}
        observed: true
        source: The docs are silent; measured. Larger products use the CPU's bfloat16 instructions, which always flush.
