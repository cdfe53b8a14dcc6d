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
  add: jnp.add
  argmax: jnp.argmax
  argmin: jnp.argmin
  bitwise_and: jnp.bitwise_and
  bitwise_left_shift: jnp.bitwise_left_shift
  bitwise_not: jnp.bitwise_not
  bitwise_or: jnp.bitwise_or
  bitwise_right_shift: jnp.bitwise_right_shift
  bitwise_xor: jnp.bitwise_xor
  cast: astype
  ceil: jnp.ceil
  clip_by_value: jnp.clip
  divide: jnp.divide
  equal: jnp.equal
  floor: jnp.floor
  floor_divide: jnp.floor_divide
  greater: jnp.greater
  greater_equal: jnp.greater_equal
  is_finite: jnp.isfinite
  is_inf: jnp.isinf
  is_nan: jnp.isnan
  less: jnp.less
  less_equal: jnp.less_equal
  logical_and: jnp.logical_and
  logical_not: jnp.logical_not
  logical_or: jnp.logical_or
  maximum: jnp.maximum
  minimum: jnp.minimum
  multiply: jnp.multiply
  negative: jnp.negative
  not_equal: jnp.not_equal
  reduce_max: jnp.max
  reduce_min: jnp.min
  relu: jax.nn.relu
  relu6: jax.nn.relu6
  remainder: jnp.remainder
  round: jnp.round
  sign: jnp.sign
  sqrt: jnp.sqrt
  subtract: jnp.subtract
  where: jnp.where
