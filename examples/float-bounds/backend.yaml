# conformance run --backend examples/float-bounds --op clip_by_value
summary: A clip_by_value on real TensorFlow that turns its bounds into float32 tensors.
adapter: adapter.py
standalone: true
dialect: tensorflow
requires: tensorflow
install: 'pip install ".[tensorflow]", in a checkout of conformance'
preload: tensorflow
environment: {TF_CPP_MIN_LOG_LEVEL: "2", CUDA_VISIBLE_DEVICES: ""}
cost: {slow_start: true, slow_calls: true}
claims: # as in TF.js: two numeric dtypes, and plain numbers for bounds
  dtypes: [int32, float32]
  operands: {min: scalar, max: scalar}
  layouts: []
ops:
  clip_by_value:
