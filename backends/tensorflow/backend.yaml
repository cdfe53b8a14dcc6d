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
ops:
  clip_by_value: tf.clip_by_value
  maximum: tf.maximum
  minimum: tf.minimum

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
