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
