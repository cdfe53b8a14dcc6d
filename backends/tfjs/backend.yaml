name: tfjs-cpu
summary: TensorFlow.js on its plain JavaScript backend.
command: [node, worker.js]
reproducer: reproducer.js.j2
dialect: tfjs
known_faults: known-faults.yaml
requires: [program:node, npm:@tensorflow/tfjs-core, npm:@tensorflow/tfjs-backend-cpu]
install: conformance install tfjs-cpu (needs Node.js and npm)
npm_versions:
  "@tensorflow/tfjs-core": 4.22.0
  "@tensorflow/tfjs-backend-cpu": 4.22.0
  "@tensorflow/tfjs-backend-wasm": 4.22.0
  "@tensorflow/tfjs-backend-webgl": 4.22.0
  "@tensorflow/tfjs-node": 4.22.0
options:
  backend: cpu
  packages: ["@tensorflow/tfjs-core", "@tensorflow/tfjs-backend-cpu"] # the first one is `tf`
  flags: {}
  browser: false
cost: {slow_start: true}
claims:
  dtypes: [bool, int32, float32] # an op takes them all, unless it asserts otherwise
  forms: [tensor, scalar]
  layouts: [] # a tensor has no strides
  max_rank: 6 # the highest that the API names: tf.Rank, tf.tensor6d

# Each is a JavaScript expression for a function. An op's attributes come as one last argument.
ops:
  abs: tf.abs
  add: tf.add
  argmax: {call: "(x, { axis }) => tf.argMax(x, axis)", attributes: {axis: [0, 1, 2, 3, 4, 5, -1, -2, -3, -4, -5, -6], keepdims: false}}
  argmin: {call: "(x, { axis }) => tf.argMin(x, axis)", attributes: {axis: [0, 1, 2, 3, 4, 5, -1, -2, -3, -4, -5, -6], keepdims: false}}
  bitwise_and: {call: tf.bitwiseAnd, dtypes: int32, forms: tensor, broadcast: none}
  cast: "(x, { dtype }) => tf.cast(x, dtype)"
  ceil: {call: tf.ceil, dtypes: float32}
  clip_by_value: {call: tf.clipByValue, dtypes: [int32, float32], operands: {min: scalar, max: scalar}} # no number is a bool
  divide: tf.div
  equal: tf.equal
  floor: {call: tf.floor, dtypes: float32}
  floor_divide: tf.floorDiv
  greater: tf.greater
  greater_equal: tf.greaterEqual
  is_finite: tf.isFinite
  is_inf: tf.isInf
  is_nan: tf.isNaN
  less: tf.less
  less_equal: tf.lessEqual
  logical_and: tf.logicalAnd
  logical_not: tf.logicalNot
  logical_or: tf.logicalOr
  maximum: tf.maximum
  minimum: tf.minimum
  multiply: tf.mul
  negative: tf.neg
  not_equal: tf.notEqual
  reduce_max: "(x, { axis, keepdims }) => tf.max(x, axis, keepdims)"
  reduce_min: "(x, { axis, keepdims }) => tf.min(x, axis, keepdims)"
  relu: tf.relu
  relu6: tf.relu6
  remainder: tf.mod
  round: tf.round
  sign: tf.sign
  sqrt: tf.sqrt
  subtract: tf.sub
  where: tf.where

variants:
  tfjs-wasm:
    summary: TensorFlow.js on WebAssembly, with XNNPACK.
    requires: [program:node, npm:@tensorflow/tfjs-core, npm:@tensorflow/tfjs-backend-wasm]
    install: conformance install tfjs-wasm (needs Node.js and npm)
    options:
      backend: wasm
      packages: ["@tensorflow/tfjs-core", "@tensorflow/tfjs-backend-wasm"]

  tfjs-webgl:
    summary: TensorFlow.js on WebGL shaders, in headless Chromium.
    requires:
      - program:node
      - program:chromium|chromium-browser|google-chrome
      - npm:@tensorflow/tfjs-core
      - npm:@tensorflow/tfjs-backend-webgl
    install: conformance install tfjs-webgl (needs Node.js, npm and Chromium)
    options:
      backend: webgl
      packages: ["@tensorflow/tfjs-core", "@tensorflow/tfjs-backend-webgl"]
      flags: {WEBGL_CPU_FORWARD: false} # or else small tensors never reach a shader
      browser: true
    cost: {slow_start: true, slow_calls: true, compiles: [shape]}
    hang_seconds: 20 # a call may compile several shaders

  tfjs-node:
    summary: TensorFlow.js on Node, with the TensorFlow C library.
    requires: [program:node, npm:@tensorflow/tfjs-node]
    install: conformance install tfjs-node (needs Node.js and npm; it downloads libtensorflow)
    environment: {TF_CPP_MIN_LOG_LEVEL: "2"}
    options:
      backend: tensorflow
      packages: ["@tensorflow/tfjs-node"]
    cost: {slow_start: true, slow_calls: true}
