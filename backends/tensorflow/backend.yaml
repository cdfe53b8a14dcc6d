summary: TensorFlow on the CPU, in eager mode.
adapter: adapter.py
standalone: true
by_default: true
dialect: tensorflow
requires: tensorflow
install: 'pip install ".[tensorflow]", in a checkout of conformance'
preload: tensorflow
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
  add: tf.add
  argmax: {call: one_axis(tf.argmax), attributes: &one-axis {axis: [0, 1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4], keepdims: false}}
  argmin: {call: one_axis(tf.argmin), attributes: *one-axis}
  bitwise_and: tf.bitwise.bitwise_and
  bitwise_left_shift: tf.bitwise.left_shift
  bitwise_not: tf.bitwise.invert
  bitwise_or: tf.bitwise.bitwise_or
  bitwise_right_shift: tf.bitwise.right_shift
  bitwise_xor: tf.bitwise.bitwise_xor
  cast: {call: tf.cast, dtypes: all}
  ceil: {call: tf.math.ceil, dtypes: [int32, floating]}
  clip_by_value: tf.clip_by_value
  divide: tf.divide
  equal: {call: tf.equal, dtypes: all}
  floor: {call: tf.floor, dtypes: floating}
  floor_divide: tf.math.floordiv
  greater: tf.greater
  greater_equal: tf.greater_equal
  is_finite: {call: tf.math.is_finite, dtypes: floating}
  is_inf: {call: tf.math.is_inf, dtypes: floating}
  is_nan: {call: tf.math.is_nan, dtypes: floating}
  less: tf.less
  less_equal: tf.less_equal
  logical_and: tf.logical_and
  logical_not: tf.logical_not
  logical_or: tf.logical_or
  maximum: tf.maximum
  minimum: tf.minimum
  multiply: {call: tf.multiply, dtypes: [signed, uint8, uint16, floating]}
  negative: {call: tf.negative, dtypes: [signed, floating]}
  not_equal: {call: tf.not_equal, dtypes: all}
  reduce_max: tf.reduce_max
  reduce_min: tf.reduce_min
  relu: tf.nn.relu
  relu6: {call: tf.nn.relu6, dtypes: [signed, uint8, float32, float64]}
  remainder: tf.math.floormod
  round: {call: tf.round, dtypes: [int32, int64, floating]}
  sign: {call: tf.sign, dtypes: [int32, int64, floating]}
  sqrt: tf.sqrt
  subtract: tf.subtract
  where: {call: tf.where, dtypes: all}

variants:
  tensorflow-xla:
    summary: TensorFlow compiled by XLA, through tf.function(jit_compile=True).
    wrap: xla
    cost: &compiled {slow_start: true, slow_calls: true, compiles: [shape, constant]}
    claims: &graph {forms: [tensor, scalar, constant]}

  tensorflow-raw:
    summary: TensorFlow's kernels through tf.raw_ops, in eager mode.
    ops: &raw
      clip_by_value: {call: raw(tf.raw_ops.ClipByValue), broadcast: rank0}
      maximum: {absent: true}
      minimum: {absent: true}

  tensorflow-raw-xla:
    summary: tf.raw_ops compiled by XLA.
    wrap: xla
    cost: *compiled
    claims: *graph
    ops: *raw

  litert: &litert
    summary: Models converted from TensorFlow, run by LiteRT with its default delegate, XNNPACK.
    requires: [tensorflow, ai_edge_litert]
    install: 'pip install ".[litert]", in a checkout of conformance'
    wrap: litert
    options: {delegate: true}
    cost: *compiled
    claims: {dtypes: [int32, int64, float32], forms: [tensor, scalar, constant]}

  litert-no-delegate:
    <<: *litert
    summary: Models converted from TensorFlow, run by LiteRT's own kernels.
    options: {delegate: false}

  litert-resized:
    <<: *litert
    summary: Models converted for vectors, and resized by LiteRT to each call's shapes.
    options: {delegate: true, resized: true}
    cost: {slow_start: true, slow_calls: true, compiles: [constant]}
    claims: {dtypes: [int32, int64, float32], forms: tensor}
