summary: Any module that follows the Python array API standard.
adapter: adapter.py
argument: module
wrap: from_module
standalone: true
dialect: array-api
cost: {slow_start: true, slow_calls: true}
hang_seconds: 10
# The dtypes are those for which the standard defines the function. The module says which of them it has.
ops:
  abs: standard.abs
  acos: standard.acos
  acosh: standard.acosh
  add: standard.add
  argmax: {call: standard.argmax, dtypes: real}
  argmin: {call: standard.argmin, dtypes: real}
  argsort: {call: standard.argsort, dtypes: real}
  asin: standard.asin
  asinh: standard.asinh
  atan: standard.atan
  atan2: standard.atan2
  atanh: standard.atanh
  bitwise_and: standard.bitwise_and
  bitwise_left_shift: standard.bitwise_left_shift
  bitwise_not: standard.bitwise_invert
  bitwise_or: standard.bitwise_or
  bitwise_right_shift: standard.bitwise_right_shift
  bitwise_xor: standard.bitwise_xor
  broadcast_to: standard.broadcast_to
  cast: standard.astype
  ceil: standard.ceil
  clip_by_value: {call: standard.clip, dtypes: real, forms: [tensor, scalar, omitted]}
  concat: standard.concat
  cos: standard.cos
  cosh: standard.cosh
  cumulative_sum: standard.cumulative_sum
  divide: {call: standard.divide, dtypes: floating}
  equal: standard.equal
  exp: standard.exp
  expm1: standard.expm1
  flip: standard.flip
  floor: standard.floor
  floor_divide: standard.floor_divide
  greater: {call: standard.greater, dtypes: real}
  greater_equal: {call: standard.greater_equal, dtypes: real}
  hypot: standard.hypot
  is_finite: standard.isfinite
  is_inf: standard.isinf
  is_nan: standard.isnan
  less: {call: standard.less, dtypes: real}
  less_equal: {call: standard.less_equal, dtypes: real}
  log: standard.log
  log1p: standard.log1p
  log2: standard.log2
  logaddexp: standard.logaddexp
  logical_and: standard.logical_and
  logical_not: standard.logical_not
  logical_or: standard.logical_or
  matmul: standard.matmul
  maximum: {call: standard.maximum, dtypes: real}
  minimum: {call: standard.minimum, dtypes: real}
  multiply: standard.multiply
  negative: standard.negative
  not_equal: standard.not_equal
  pow: standard.pow
  reduce_max: {call: standard.max, dtypes: real}
  reduce_mean: standard.mean
  reduce_min: {call: standard.min, dtypes: real}
  reduce_prod: standard.prod
  reduce_sum: standard.sum
  remainder: standard.remainder
  reshape: standard.reshape
  roll: standard.roll
  round: standard.round
  searchsorted: standard.searchsorted
  sign: standard.sign
  sin: standard.sin
  sinh: standard.sinh
  sort: {call: standard.sort, dtypes: real}
  sqrt: standard.sqrt
  subtract: standard.subtract
  take: standard.take
  take_along_axis: standard.take_along_axis
  tan: standard.tan
  tanh: standard.tanh
  tile: standard.tile
  transpose: standard.permute_dims
  tril: standard.tril
  variance: standard.var
  where: standard.where
