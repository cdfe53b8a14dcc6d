summary: PyTorch in eager mode, on the CPU.
adapter: adapter.py
tensors: torch
standalone: true
requires: torch
install: pip install torch
dialect: torch
known_faults: known-faults.yaml
environment:
  # Large tensors are still split between threads, in the same way on every machine, and idle threads do not spin.
  OMP_NUM_THREADS: "2"
  OMP_WAIT_POLICY: PASSIVE
preload: torch
cost: {slow_start: true}
claims:
  # The docs promise only limited support for uint16, uint32 and uint64.
  dtypes: [bool, uint8, signed, floating]
  forms: [tensor]
  # A tensor cannot have a negative stride.
  layouts: [transposed, stepped, repeated, offset]
ops:
  abs: torch.abs
  acos: torch.acos
  acosh: torch.acosh
  add: {call: torch.add, operands: {y: [tensor, scalar]}}
  argmax: {call: torch.argmax, dtypes: [uint8, signed, floating]}
  argmin: {call: torch.argmin, dtypes: [uint8, signed, floating]}
  argsort: "lambda x, axis, descending: torch.argsort(x, dim=axis, descending=descending, stable=True)"
  asin: torch.asin
  asinh: torch.asinh
  atan: torch.atan
  atan2: torch.atan2
  atanh: torch.atanh
  attention: "lambda *operands, causal: torch.nn.functional.scaled_dot_product_attention(*operands, is_causal=causal)"
  avg_pool2d: "lambda x, window, **rest: torch.nn.functional.avg_pool2d(x, window, **rest)"
  bitwise_and: torch.bitwise_and
  bitwise_left_shift: {call: torch.bitwise_left_shift, forms: [tensor, scalar]}
  bitwise_not: torch.bitwise_not
  bitwise_or: torch.bitwise_or
  bitwise_right_shift: {call: torch.bitwise_right_shift, forms: [tensor, scalar]}
  bitwise_xor: torch.bitwise_xor
  broadcast_to: "lambda x, shape: torch.broadcast_to(x, shape)"
  cast: {call: converted, dtypes: [all, float8]}
  ceil: torch.ceil
  clip_by_value: {call: torch.clamp, dtypes: [uint8, signed, floating], forms: [tensor, scalar, omitted]}
  concat: "lambda x, y, axis: torch.cat([x, y], axis)"
  conv2d: torch.nn.functional.conv2d
  cos: torch.cos
  cosh: torch.cosh
  cumulative_sum: {call: "lambda x, axis: torch.cumsum(x, axis)", dtypes: [uint8, signed, floating]}
  dequantize: {call: dequantize, dtypes: [int8, uint8, int32], mixed_dtypes: false, operand_dtypes: {scale: float32}}
  divide: {call: torch.divide, operands: {y: [tensor, scalar]}}
  elu: torch.nn.functional.elu
  equal: {call: torch.eq, operands: {y: [tensor, scalar]}}
  erf: torch.erf
  exp: torch.exp
  expm1: torch.expm1
  flip: "lambda x, axis: torch.flip(x, [axis])"
  floor: torch.floor
  floor_divide: {call: torch.floor_divide, forms: [tensor, scalar]}
  gelu: torch.nn.functional.gelu
  gelu_tanh: "lambda x: torch.nn.functional.gelu(x, approximate='tanh')"
  greater: {call: torch.greater, operands: {y: [tensor, scalar]}}
  greater_equal: {call: torch.greater_equal, operands: {y: [tensor, scalar]}}
  hardswish: torch.nn.functional.hardswish
  hypot: torch.hypot
  is_finite: torch.isfinite
  is_inf: torch.isinf
  is_nan: torch.isnan
  layer_norm: {call: "lambda x, *rest: torch.nn.functional.layer_norm(x, x.shape[-1:], *rest)", operands: {eps: scalar}}
  less: {call: torch.less, operands: {y: [tensor, scalar]}}
  less_equal: {call: torch.less_equal, operands: {y: [tensor, scalar]}}
  log: torch.log
  log1p: torch.log1p
  log2: torch.log2
  log_softmax: "lambda x, axis: torch.log_softmax(x, axis)"
  logaddexp: torch.logaddexp
  logical_and: torch.logical_and
  logical_not: torch.logical_not
  logical_or: torch.logical_or
  logsumexp: "lambda x, axis, keepdims: torch.logsumexp(x, tuple(range(x.ndim)) if axis is None else axis, keepdims)"
  matmul: {call: torch.matmul, dtypes: [uint8, signed, floating]}
  max_pool2d: "lambda x, window, **rest: torch.nn.functional.max_pool2d(x, window, **rest)"
  maximum: torch.maximum
  minimum: torch.minimum
  multiply: {call: torch.multiply, operands: {y: [tensor, scalar]}}
  negative: torch.negative
  not_equal: {call: torch.not_equal, operands: {y: [tensor, scalar]}}
  pad: {call: "lambda x, widths, mode: torch.nn.functional.pad(x, sum(widths[::-1], ()), mode)", attributes: {mode: constant}}
  pow: {call: torch.pow, forms: [tensor, scalar]}
  quantize: {call: quantize, dtypes: float32, attributes: {dtype: [int8, uint8]}, operand_dtypes: {zero_point: int64}}
  reduce_max: torch.amax
  reduce_mean: torch.mean
  reduce_min: torch.amin
  reduce_prod: {call: "lambda x, axis, keepdims: torch.prod(x, axis, keepdims)", dtypes: [uint8, signed, floating], attributes: {axis: [0, 1, 2, 3, -1, -2, -3, -4]}}
  reduce_sum: {call: torch.sum, dtypes: [uint8, signed, floating]}
  relu: torch.relu
  relu6: torch.nn.functional.relu6
  remainder: {call: torch.remainder, forms: [tensor, scalar]}
  reshape: torch.reshape
  resize: resize
  rms_norm: {call: "lambda x, *rest: torch.nn.functional.rms_norm(x, x.shape[-1:], *rest)", operands: {eps: scalar}}
  roll: "lambda x, shift, axis: torch.roll(x, shift, axis)"
  round: torch.round
  rsqrt: torch.rsqrt
  scatter_add: {call: "lambda x, indices, updates, axis: torch.scatter_add(x, axis, indices, updates)", operand_dtypes: {indices: [int32, int64]}}
  searchsorted: torch.searchsorted
  sigmoid: torch.sigmoid
  sign: torch.sign
  silu: torch.nn.functional.silu
  sin: torch.sin
  sinh: torch.sinh
  slice: sliced
  softmax: "lambda x, axis: torch.softmax(x, axis)"
  softplus: torch.nn.functional.softplus
  sort: "lambda x, axis, descending: torch.sort(x, dim=axis, descending=descending, stable=True).values"
  sqrt: torch.sqrt
  subtract: {call: torch.subtract, operands: {y: [tensor, scalar]}}
  take: {call: "lambda x, indices, axis: torch.index_select(x, axis, indices)", operand_dtypes: {indices: [int32, int64]}}
  take_along_axis: {call: "lambda x, indices, axis: torch.take_along_dim(x, indices, axis)", operand_dtypes: {indices: int64}}
  tan: torch.tan
  tanh: torch.tanh
  tile: "lambda x, repeats: torch.tile(x, repeats)"
  top_k: "lambda x, k, axis: torch.topk(x, k, axis)"
  transpose: "lambda x, axes: torch.permute(x, axes)"
  tril: "lambda x, k: torch.tril(x, k)"
  variance: "lambda x, axis, keepdims, correction: torch.var(x, axis, correction=correction, keepdim=keepdims)"
  where: {call: torch.where, forms: [tensor, scalar]}
variants:
  torch-compile:
    summary: PyTorch compiled by Inductor for the CPU, through torch.compile(fullgraph=True).
    on_request: true
    compile: inductor
    requires: [torch, "program:g++"]
    install: pip install torch, and a C++ compiler
    preload: [torch, warm_up.py]
    start_seconds: 300
    cost: {slow_start: true, slow_calls: true, compiles: [shape, constant], packs: true}
    hang_seconds: 120
    claims: {forms: [tensor, constant]}
    ops:
      dequantize: &absent {absent: true} # Dynamo does not trace quantised tensors
      quantize: *absent
