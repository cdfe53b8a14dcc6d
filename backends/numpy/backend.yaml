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
  cast: "lambda x, dtype: x.astype(dtype)"
  ceil: np.ceil
  clip_by_value: np.clip
  cos: np.cos
  cosh: np.cosh
  divide: np.divide
  equal: np.equal
  exp: np.exp
  expm1: np.expm1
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
  reduce_min: np.min
  relu: "lambda x: np.maximum(x, 0)"
  relu6: "lambda x: np.minimum(np.maximum(x, 0), 6)"
  remainder: np.remainder
  round: np.round
  sign: np.sign
  sin: np.sin
  sinh: np.sinh
  sqrt: np.sqrt
  subtract: np.subtract
  tan: np.tan
  tanh: np.tanh
  where: np.where
