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
  add: np.add
  argmax: np.argmax
  argmin: np.argmin
  bitwise_and: np.bitwise_and
  bitwise_left_shift: np.left_shift
  bitwise_not: np.invert
  bitwise_or: np.bitwise_or
  bitwise_right_shift: np.right_shift
  bitwise_xor: np.bitwise_xor
  cast: "lambda x, dtype: x.astype(dtype)"
  ceil: np.ceil
  clip_by_value: np.clip
  divide: np.divide
  equal: np.equal
  exp: np.exp
  floor: np.floor
  floor_divide: np.floor_divide
  greater: np.greater
  greater_equal: np.greater_equal
  is_finite: np.isfinite
  is_inf: np.isinf
  is_nan: np.isnan
  less: np.less
  less_equal: np.less_equal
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
  reduce_max: np.max
  reduce_min: np.min
  relu: "lambda x: np.maximum(x, 0)"
  relu6: "lambda x: np.minimum(np.maximum(x, 0), 6)"
  remainder: np.remainder
  round: np.round
  sign: np.sign
  sqrt: np.sqrt
  subtract: np.subtract
  where: np.where
