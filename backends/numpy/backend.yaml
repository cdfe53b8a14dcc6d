summary: NumPy, with bfloat16 from ml_dtypes.
adapter: adapter.py
standalone: true
by_default: true
dialect: numpy
known_faults: known-faults.yaml
claims:
  dtypes: all
ops:
  abs: np.abs
  acos: np.arccos
  acosh: np.arccosh
  add: np.add
  argmax: np.argmax
  argmin: np.argmin
  argsort: "lambda x, axis, descending: np.argsort(x, axis, stable=True, descending=descending)"
  asin: np.arcsin
  asinh: np.arcsinh
  atan: np.arctan
  atan2: np.arctan2
  atanh: np.arctanh
  bitwise_and: np.bitwise_and
  bitwise_left_shift: np.left_shift
  bitwise_not: np.invert
  bitwise_or: np.bitwise_or
  bitwise_right_shift: np.right_shift
  bitwise_xor: np.bitwise_xor
  broadcast_to: np.broadcast_to
  cast: {call: "lambda x, dtype: x.astype(dtype)", dtypes: [all, float8]}
  ceil: np.ceil
  clip_by_value: np.clip
  concat: "lambda x, y, axis: np.concat([x, y], axis)"
  cos: np.cos
  cosh: np.cosh
  cumulative_sum: np.cumulative_sum
  divide: np.divide
  equal: np.equal
  exp: np.exp
  expm1: np.expm1
  flip: np.flip
  floor: np.floor
  floor_divide: np.floor_divide
  greater: np.greater
  greater_equal: np.greater_equal
  hypot: np.hypot
  is_finite: np.isfinite
  is_inf: np.isinf
  is_nan: np.isnan
  less: np.less
  less_equal: np.less_equal
  log: np.log
  log1p: np.log1p
  log2: np.log2
  logaddexp: np.logaddexp
  logical_and: np.logical_and
  logical_not: np.logical_not
  logical_or: np.logical_or
  matmul: np.matmul
  maximum: np.maximum
  minimum: np.minimum
  multiply: np.multiply
  negative: np.negative
  not_equal: np.not_equal
  pad: "lambda x, widths, mode: np.pad(x, widths, mode)"
  pow: np.power
  reduce_max: np.max
  reduce_mean: np.mean
  reduce_min: np.min
  reduce_prod: np.prod
  reduce_sum: np.sum
  relu: "lambda x: np.maximum(x, 0)"
  relu6: "lambda x: np.minimum(np.maximum(x, 0), 6)"
  remainder: np.remainder
  reshape: np.reshape
  roll: np.roll
  round: np.round
  scatter_add: scatter_add
  searchsorted: np.searchsorted
  sign: np.sign
  sin: np.sin
  sinh: np.sinh
  slice: sliced
  sort: "lambda x, axis, descending: np.sort(x, axis, stable=True, descending=descending)"
  sqrt: np.sqrt
  subtract: np.subtract
  take: np.take
  take_along_axis: np.take_along_axis
  tan: np.tan
  tanh: np.tanh
  tile: "lambda x, repeats: np.tile(x, repeats)"
  transpose: np.transpose
  tril: np.tril
  variance: np.var
  where: np.where
