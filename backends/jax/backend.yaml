summary: JAX's jax.numpy functions, with 64-bit dtypes on.
adapter: adapter.py
wrap: on_device
standalone: true
requires: jax
install: pip install jax
dialect: jax
known_faults: known-faults.yaml
environment:
  JAX_ENABLE_X64: "1"
preload: jax
cost: {slow_start: true, slow_calls: true, compiles: shape}
hang_seconds: 10
claims:
  dtypes: all
  layouts: []
ops:
  abs: jnp.abs
  acos: jnp.acos
  acosh: jnp.acosh
  add: jnp.add
  argmax: jnp.argmax
  argmin: jnp.argmin
  argsort: jnp.argsort
  asin: jnp.asin
  asinh: jnp.asinh
  atan: jnp.atan
  atan2: jnp.atan2
  atanh: jnp.atanh
  attention: attention
  bitwise_and: jnp.bitwise_and
  bitwise_left_shift: jnp.bitwise_left_shift
  bitwise_not: jnp.bitwise_not
  bitwise_or: jnp.bitwise_or
  bitwise_right_shift: jnp.bitwise_right_shift
  bitwise_xor: jnp.bitwise_xor
  broadcast_to: jnp.broadcast_to
  cast: {call: astype, dtypes: [all, float8]}
  ceil: jnp.ceil
  clip_by_value: jnp.clip
  concat: "lambda x, y, axis: jnp.concat([x, y], axis=axis)"
  conv2d: conv2d
  cos: jnp.cos
  cosh: jnp.cosh
  cumulative_sum: jnp.cumulative_sum
  divide: jnp.divide
  elu: jax.nn.elu
  equal: jnp.equal
  erf: jax.lax.erf
  exp: jnp.exp
  expm1: jnp.expm1
  flip: jnp.flip
  floor: jnp.floor
  floor_divide: jnp.floor_divide
  gelu: "lambda x: jax.nn.gelu(x, approximate=False)"
  gelu_tanh: "lambda x: jax.nn.gelu(x, approximate=True)"
  greater: jnp.greater
  greater_equal: jnp.greater_equal
  hardswish: jax.nn.hard_swish
  hypot: jnp.hypot
  is_finite: jnp.isfinite
  is_inf: jnp.isinf
  is_nan: jnp.isnan
  layer_norm: layer_norm
  less: jnp.less
  less_equal: jnp.less_equal
  log: jnp.log
  log1p: jnp.log1p
  log2: jnp.log2
  log_softmax: jax.nn.log_softmax
  logaddexp: jnp.logaddexp
  logical_and: jnp.logical_and
  logical_not: jnp.logical_not
  logical_or: jnp.logical_or
  logsumexp: jax.nn.logsumexp
  matmul: jnp.matmul
  max_pool2d: max_pool2d
  maximum: jnp.maximum
  minimum: jnp.minimum
  multiply: jnp.multiply
  negative: jnp.negative
  not_equal: jnp.not_equal
  pad: "lambda x, widths, mode: jnp.pad(x, np.array(widths, int).reshape(-1, 2), mode)"
  pow: jnp.pow
  reduce_max: jnp.max
  reduce_mean: jnp.mean
  reduce_min: jnp.min
  reduce_prod: jnp.prod
  reduce_sum: jnp.sum
  relu: jax.nn.relu
  relu6: jax.nn.relu6
  remainder: jnp.remainder
  reshape: jnp.reshape
  resize: {call: resize, attributes: {scale: none}}
  roll: jnp.roll
  round: jnp.round
  rsqrt: jax.lax.rsqrt
  scatter_add: scatter_add
  searchsorted: jnp.searchsorted
  sigmoid: jax.nn.sigmoid
  sign: jnp.sign
  silu: jax.nn.silu
  sin: jnp.sin
  sinh: jnp.sinh
  slice: sliced
  softmax: jax.nn.softmax
  softplus: jax.nn.softplus
  sort: jnp.sort
  sqrt: jnp.sqrt
  subtract: jnp.subtract
  take: jnp.take
  take_along_axis: jnp.take_along_axis
  tan: jnp.tan
  tanh: jnp.tanh
  tile: "lambda x, repeats: jnp.tile(x, repeats)"
  top_k: "lambda x, k, axis: tuple(jax.lax.top_k(x, k, axis=axis))"
  transpose: jnp.transpose
  tril: jnp.tril
  variance: jnp.var
  where: jnp.where
variants:
  jax-jit:
    summary: JAX under jax.jit, in its default 32-bit mode, with constants baked in.
    on_request: true
    wrap: ""
    compile: jitted
    environment: {JAX_ENABLE_X64: "0"}
    narrows: {int64: int32, uint64: uint32, float64: float32}
    cost: {slow_start: true, slow_calls: true, compiles: [shape, constant]}
    claims: {forms: [tensor, scalar, constant, omitted]}
