summary: TensorFlow on the CPU, in eager mode.
adapter: adapter.py
standalone: true
by_default: true
dialect: tensorflow
known_faults: known-faults.yaml
requires: tensorflow
install: 'pip install ".[tensorflow]", in a checkout of conformance'
preload: [tensorflow, warm_up.py]
environment: {TF_CPP_MIN_LOG_LEVEL: "2", CUDA_VISIBLE_DEVICES: ""}
wrap: eager
cost: {slow_start: true, slow_calls: true}
claims:
  dtypes: real
  forms: [tensor, scalar, host]
  layouts: [] # TensorFlow copies a strided array
# The dtypes are those in each function's docs, in the current release.
ops:
  abs: {call: tf.abs, dtypes: [int32, int64, float16, float32, float64]}
  acos: tf.math.acos
  acosh: tf.math.acosh
  add: tf.add
  argmax: {call: one_axis(tf.argmax), attributes: &one-axis {axis: [0, 1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4], keepdims: false}}
  argmin: {call: one_axis(tf.argmin), attributes: *one-axis}
  argsort: {call: "lambda x, axis, descending: tf.argsort(x, axis, direction(descending), stable=True)", dtypes: real}
  asin: tf.math.asin
  asinh: tf.math.asinh
  atan: tf.math.atan
  atan2: tf.math.atan2
  atanh: tf.math.atanh
  avg_pool2d: {call: pool(tf.nn.avg_pool2d), attributes: {padding: [[0, 0]]}}
  bitwise_and: tf.bitwise.bitwise_and
  bitwise_left_shift: tf.bitwise.left_shift
  bitwise_not: tf.bitwise.invert
  bitwise_or: tf.bitwise.bitwise_or
  bitwise_right_shift: tf.bitwise.right_shift
  bitwise_xor: tf.bitwise.bitwise_xor
  broadcast_to: with_integers(tf.broadcast_to)
  cast: {call: tf.cast, dtypes: [all, float8]}
  ceil: {call: tf.math.ceil, dtypes: [int32, floating]}
  clip_by_value: tf.clip_by_value
  concat: {call: "lambda x, y, axis: tf.concat([x, y], axis)", forms: tensor}
  conv2d: {call: conv2d, forms: tensor}
  cos: tf.math.cos
  cosh: tf.math.cosh
  cumulative_sum: tf.cumsum
  dequantize: {call: dequantize, dtypes: [int8, int32], forms: tensor, mixed_dtypes: false, operand_dtypes: {scale: float32}}
  divide: tf.divide
  elu: tf.nn.elu
  equal: {call: tf.equal, dtypes: all}
  erf: tf.math.erf
  exp: tf.exp
  expm1: tf.math.expm1
  flip: "lambda x, axis: tf.reverse(x, [axis])"
  floor: {call: tf.floor, dtypes: floating}
  floor_divide: tf.math.floordiv
  gelu: tf.nn.gelu
  gelu_tanh: "lambda x: tf.nn.gelu(x, approximate=True)"
  greater: tf.greater
  greater_equal: tf.greater_equal
  is_finite: {call: tf.math.is_finite, dtypes: floating}
  is_inf: {call: tf.math.is_inf, dtypes: floating}
  is_nan: {call: tf.math.is_nan, dtypes: floating}
  less: tf.less
  less_equal: tf.less_equal
  log: tf.math.log
  log1p: tf.math.log1p
  log_softmax: tf.nn.log_softmax
  logical_and: tf.logical_and
  logical_not: tf.logical_not
  logical_or: tf.logical_or
  logsumexp: tf.reduce_logsumexp
  matmul: {call: tf.matmul, min_rank: 2, dtypes: [int32, int64, floating]}
  max_pool2d: pool(tf.nn.max_pool2d)
  maximum: tf.maximum
  minimum: tf.minimum
  multiply: {call: tf.multiply, dtypes: [signed, uint8, uint16, floating]}
  negative: {call: tf.negative, dtypes: [signed, floating]}
  not_equal: {call: tf.not_equal, dtypes: all}
  pad: {call: with_paddings(tf.pad), dtypes: all, attributes: {mode: [constant, reflect, symmetric]}}
  pow: tf.math.pow
  quantize: {call: quantize, dtypes: float32, forms: tensor, attributes: {dtype: int8}, operand_dtypes: {zero_point: int32}}
  reduce_max: tf.reduce_max
  reduce_mean: tf.reduce_mean
  reduce_min: tf.reduce_min
  reduce_prod: tf.reduce_prod
  reduce_sum: tf.reduce_sum
  relu: tf.nn.relu
  relu6: {call: tf.nn.relu6, dtypes: [signed, uint8, float32, float64]}
  remainder: tf.math.floormod
  reshape: with_integers(tf.reshape)
  resize: {call: resize, dtypes: float32, attributes: {scale: none}}
  roll: "lambda x, shift, axis: tf.roll(x, np.int64(shift), axis)"
  round: {call: tf.round, dtypes: [int32, int64, floating]}
  rsqrt: tf.math.rsqrt
  scatter_add: {call: scatter_add, forms: tensor, max_rank: 7, operand_dtypes: {indices: [int32, int64]}}
  searchsorted: {call: searchsorted, forms: tensor}
  sigmoid: tf.math.sigmoid
  sign: {call: tf.sign, dtypes: [int32, int64, floating]}
  silu: tf.nn.silu
  sin: tf.math.sin
  sinh: tf.math.sinh
  slice: sliced
  softmax: tf.nn.softmax
  softplus: tf.math.softplus
  sort: {call: "lambda x, axis, descending: tf.sort(x, axis, direction(descending))", dtypes: real}
  sqrt: tf.sqrt
  subtract: tf.subtract
  take: {call: "lambda x, indices, axis: tf.gather(x, indices, axis=axis)", forms: tensor, operand_dtypes: &indices {indices: [int32, int64]}}
  take_along_axis: {call: take_along_axis, forms: tensor, broadcast: none, operand_dtypes: *indices}
  tan: tf.math.tan
  tanh: tf.math.tanh
  tile: with_integers(tf.tile)
  top_k: {call: "lambda x, k, axis: tuple(tf.math.top_k(x, k))", attributes: {axis: -1}}
  transpose: with_integers(tf.transpose)
  tril: tf.experimental.numpy.tril
  variance: {call: "lambda x, correction, **rest: tf.math.reduce_variance(x, **rest)", attributes: {correction: 0}}
  where: {call: tf.where, dtypes: all}

variants:
  tensorflow-xla:
    summary: TensorFlow compiled by XLA, through tf.function(jit_compile=True).
    wrap: ""
    compile: xla
    cost: &compiled {slow_start: true, slow_calls: true, compiles: [shape, constant]}
    claims: &graph {forms: [tensor, scalar, constant]}
    ops:
      dequantize: &absent {absent: true} # XLA has no kernel for the quantised ops
      quantize: *absent

  tensorflow-raw:
    summary: TensorFlow's kernels through tf.raw_ops, in eager mode.
    claims: {forms: tensor} # other operands are converted as in `tensorflow`
    ops: &raw
      abs: {call: raw(tf.raw_ops.Abs), dtypes: [signed, floating]}
      acos: raw(tf.raw_ops.Acos)
      acosh: raw(tf.raw_ops.Acosh)
      add: raw(tf.raw_ops.AddV2)
      argmax: {call: one_axis(raw(tf.raw_ops.ArgMax)), dtypes: all}
      argmin: {call: one_axis(raw(tf.raw_ops.ArgMin)), dtypes: all}
      argsort: *absent
      asin: raw(tf.raw_ops.Asin)
      asinh: raw(tf.raw_ops.Asinh)
      atan: raw(tf.raw_ops.Atan)
      atan2: raw(tf.raw_ops.Atan2)
      atanh: raw(tf.raw_ops.Atanh)
      avg_pool2d: *absent
      bitwise_and: raw(tf.raw_ops.BitwiseAnd)
      bitwise_left_shift: raw(tf.raw_ops.LeftShift)
      bitwise_not: raw(tf.raw_ops.Invert)
      bitwise_or: raw(tf.raw_ops.BitwiseOr)
      bitwise_right_shift: raw(tf.raw_ops.RightShift)
      bitwise_xor: raw(tf.raw_ops.BitwiseXor)
      broadcast_to: *absent
      cast: {call: "lambda x, dtype: tf.raw_ops.Cast(x=x, DstT=dtype)", dtypes: all}
      ceil: {call: raw(tf.raw_ops.Ceil), dtypes: floating}
      clip_by_value: {call: raw(tf.raw_ops.ClipByValue), broadcast: rank0}
      concat: *absent
      conv2d: *absent
      cos: raw(tf.raw_ops.Cos)
      cosh: raw(tf.raw_ops.Cosh)
      cumulative_sum: *absent
      dequantize: *absent
      divide: {call: raw(tf.raw_ops.RealDiv), dtypes: floating} # tf.divide is what casts integers
      elu: raw(tf.raw_ops.Elu)
      equal: raw(tf.raw_ops.Equal)
      erf: raw(tf.raw_ops.Erf)
      exp: raw(tf.raw_ops.Exp)
      expm1: raw(tf.raw_ops.Expm1)
      flip: *absent
      floor: raw(tf.raw_ops.Floor)
      floor_divide: raw(tf.raw_ops.FloorDiv)
      gelu: *absent
      gelu_tanh: *absent
      greater: raw(tf.raw_ops.Greater)
      greater_equal: raw(tf.raw_ops.GreaterEqual)
      is_finite: raw(tf.raw_ops.IsFinite)
      is_inf: raw(tf.raw_ops.IsInf)
      is_nan: raw(tf.raw_ops.IsNan)
      less: raw(tf.raw_ops.Less)
      less_equal: raw(tf.raw_ops.LessEqual)
      log: raw(tf.raw_ops.Log)
      log1p: raw(tf.raw_ops.Log1p)
      log_softmax: *absent
      logical_and: raw(tf.raw_ops.LogicalAnd)
      logical_not: raw(tf.raw_ops.LogicalNot)
      logical_or: raw(tf.raw_ops.LogicalOr)
      logsumexp: *absent
      matmul: *absent
      max_pool2d: *absent
      maximum: raw(tf.raw_ops.Maximum)
      minimum: raw(tf.raw_ops.Minimum)
      multiply: {call: raw(tf.raw_ops.Mul), dtypes: real}
      negative: raw(tf.raw_ops.Neg)
      not_equal: raw(tf.raw_ops.NotEqual)
      pad: *absent
      pow: raw(tf.raw_ops.Pow)
      quantize: *absent
      reduce_max:
        call: "lambda x, axis, keepdims: tf.raw_ops.Max(input=x, axis=axis, keep_dims=keepdims)"
        attributes: &named-axes {axis: [0, 1, 2, 3, -1, -2, -3, [0, 1], [0, 2], [1, 2], [0, -1], [0, 1, 2]]}
      reduce_mean: *absent
      reduce_min:
        call: "lambda x, axis, keepdims: tf.raw_ops.Min(input=x, axis=axis, keep_dims=keepdims)"
        attributes: *named-axes
      reduce_prod: *absent
      reduce_sum: *absent
      relu: raw(tf.raw_ops.Relu)
      relu6: {call: raw(tf.raw_ops.Relu6), dtypes: real}
      remainder: raw(tf.raw_ops.FloorMod)
      reshape: *absent
      resize: *absent
      roll: *absent
      round: {call: raw(tf.raw_ops.Round), dtypes: [signed, floating]}
      rsqrt: raw(tf.raw_ops.Rsqrt)
      scatter_add: *absent
      searchsorted: *absent
      sigmoid: raw(tf.raw_ops.Sigmoid)
      sign: {call: raw(tf.raw_ops.Sign), dtypes: [signed, floating]}
      silu: *absent
      sin: raw(tf.raw_ops.Sin)
      sinh: raw(tf.raw_ops.Sinh)
      slice: *absent
      softmax: *absent
      softplus: raw(tf.raw_ops.Softplus)
      sort: *absent
      sqrt: raw(tf.raw_ops.Sqrt)
      subtract: raw(tf.raw_ops.Sub)
      take: *absent
      take_along_axis: *absent
      tan: raw(tf.raw_ops.Tan)
      tanh: raw(tf.raw_ops.Tanh)
      tile: *absent
      top_k: *absent
      transpose: *absent
      tril: *absent
      variance: *absent
      where: raw(tf.raw_ops.SelectV2)

  tensorflow-raw-xla:
    summary: tf.raw_ops compiled by XLA, where XLA gets other ops from them than from the public functions.
    wrap: ""
    compile: xla
    cost: *compiled
    claims: {forms: [tensor, constant]}
    ops: *raw
    only: [clip_by_value, round]

  litert: &litert
    summary: Models converted from TensorFlow, run by LiteRT with its default delegate, XNNPACK.
    requires: [tensorflow, ai_edge_litert]
    install: 'pip install ".[litert]", in a checkout of conformance'
    wrap: ""
    compile: litert
    options: {delegate: true}
    cost: *compiled
    # LiteRT's docs promise few dtypes but float32. Of bool, int32 and int64, an op claims those that the converter takes.
    claims: {dtypes: [int32, int64, float32], forms: [tensor, scalar, constant]}
    ops:
      abs: &32-bit {dtypes: [int32, float32]}
      acos: *absent
      acosh: *absent
      argmax: &not-int64 {dtypes: [bool, int32, float32]}
      argmin: *not-int64
      argsort: {dtypes: [int32, int64, float32]}
      asin: *absent
      asinh: *absent
      atan: *absent
      atan2: {broadcast: none, forms: tensor} # its kernel takes one shape
      atanh: *absent
      avg_pool2d: *absent
      bitwise_and: *absent
      bitwise_left_shift: *absent
      bitwise_not: *absent
      bitwise_or: *absent
      bitwise_right_shift: &int32 {dtypes: int32}
      bitwise_xor: *int32
      cast: &with-bool {dtypes: [bool, int32, int64, float32]}
      ceil: &float32 {dtypes: float32}
      conv2d: *absent
      cosh: *absent
      cumulative_sum: *absent
      dequantize: *absent
      divide: *float32
      equal: *with-bool
      erf: *absent
      floor: *float32
      floor_divide: *32-bit
      is_finite: *float32
      is_inf: *float32
      is_nan: *float32
      log_softmax: *absent
      logsumexp: *absent
      matmul: {dtypes: float32}
      max_pool2d: *absent
      multiply: &numbers {dtypes: [int32, int64, float32]}
      negative: *numbers
      not_equal: *with-bool
      pad: {dtypes: [int32, int64, float32]}
      quantize: *absent
      reduce_mean: *absent
      reduce_prod: *absent
      reduce_sum: *absent
      relu6: *float32
      roll: *absent
      round: *numbers
      scatter_add: *absent
      searchsorted: *absent
      sign: *32-bit
      sinh: *absent
      softmax: *absent
      sort: {dtypes: [int32, int64, float32]}
      tan: *absent
      variance: *absent
      where: *with-bool

  litert-no-delegate:
    <<: *litert
    summary: Models converted from TensorFlow, run by LiteRT's own kernels.
    options: {delegate: false}
    claims: &inputs {dtypes: [int32, int64, float32], forms: tensor} # constants are converted as in `litert`
    only: minimum

  litert-resized:
    <<: *litert
    summary: Models converted for vectors, and resized by LiteRT to each call's shapes.
    wrap: resizing
    compile: ""
    options: {delegate: true, resized: true}
    cost: {slow_start: true, slow_calls: true, compiles: [constant]}
    claims: *inputs
    only: minimum
