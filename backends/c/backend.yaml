summary: The bundled kernel library in C, built for this machine.
adapter: adapter.py
wrap: hand_over
by_default: true
dialect: array-api
preload: ml_dtypes
options:
  library: build/kernels.so
claims:
  dtypes: real
ops:
  abs: tensor.abs
  add: tensor.add
  bitwise_and: {call: tensor.bitwise_and, dtypes: [bool, integer]}
  bitwise_left_shift: {call: tensor.bitwise_left_shift, dtypes: integer}
  bitwise_not: {call: tensor.bitwise_not, dtypes: [bool, integer]}
  bitwise_or: {call: tensor.bitwise_or, dtypes: [bool, integer]}
  bitwise_right_shift: {call: tensor.bitwise_right_shift, dtypes: integer}
  bitwise_xor: {call: tensor.bitwise_xor, dtypes: [bool, integer]}
  cast: {call: tensor.cast, dtypes: all}
  ceil: tensor.ceil
  clip_by_value: tensor.clip_by_value
  divide: {call: tensor.divide, dtypes: floating}
  equal: {call: tensor.equal, dtypes: all}
  exp: {call: tensor.exp, dtypes: floating}
  floor: tensor.floor
  floor_divide: tensor.floor_divide
  greater: tensor.greater
  greater_equal: tensor.greater_equal
  is_finite: tensor.is_finite
  is_inf: tensor.is_inf
  is_nan: tensor.is_nan
  less: tensor.less
  less_equal: tensor.less_equal
  logical_and: {call: tensor.logical_and, dtypes: bool}
  logical_not: {call: tensor.logical_not, dtypes: bool}
  logical_or: {call: tensor.logical_or, dtypes: bool}
  matmul: tensor.matmul
  maximum: tensor.maximum
  minimum: tensor.minimum
  multiply: tensor.multiply
  negative: tensor.negative
  not_equal: {call: tensor.not_equal, dtypes: all}
  reduce_sum: tensor.reduce_sum
  relu: tensor.relu
  relu6: tensor.relu6
  remainder: tensor.remainder
  round: tensor.round
  sign: tensor.sign
  softmax: {call: tensor.softmax, dtypes: floating}
  sqrt: {call: tensor.sqrt, dtypes: floating}
  subtract: tensor.subtract
  tanh: {call: tensor.tanh, dtypes: floating}
  where: {call: tensor.where, dtypes: all}
variants:
  c-neon:
    summary: The same library, built for AArch64 and run in qemu-user.
    on_request: true
    options: {library: build/kernels-aarch64.so, cpu: aarch64}
    requires: [program:qemu-aarch64, file:build/kernels-aarch64.so]
    install: sudo apt-get install qemu-user libc6-arm64-cross && make neon
