name: tfjs-cpu
summary: TensorFlow.js on its plain JavaScript backend.
command: [node, worker.js]
reproducer: reproducer.js.j2
dialect: tfjs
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
  dtypes: [int32, float32]
  forms: [tensor, scalar]
  layouts: [] # a tensor has no strides
  max_rank: 6 # the highest that the API names: tf.Rank, tf.tensor6d

# Each is a JavaScript expression for a function. An op's attributes come as one last argument.
ops:
  abs: tf.abs
  add: tf.add
  argmax: {call: "(x, { axis }) => tf.argMax(x, axis)", attributes: {axis: [0, 1, 2, 3, 4, 5, -1, -2, -3], keepdims: false}}
  argmin: {call: "(x, { axis }) => tf.argMin(x, axis)", attributes: {axis: [0, 1, 2, 3, 4, 5, -1, -2, -3], keepdims: false}}
  bitwise_and: {call: tf.bitwiseAnd, dtypes: int32, forms: tensor, broadcast: none}
  cast: {call: "(x, { dtype }) => tf.cast(x, dtype)", dtypes: [bool, int32, float32]}
  ceil: {call: tf.ceil, dtypes: float32}
  clip_by_value: {call: tf.clipByValue, operands: {min: scalar, max: scalar}}
  divide: tf.div
  equal: {call: tf.equal, dtypes: [bool, int32, float32]}
  floor: {call: tf.floor, dtypes: float32}
  floor_divide: tf.floorDiv
  greater: tf.greater
  greater_equal: tf.greaterEqual
  is_finite: {call: tf.isFinite, dtypes: float32}
  is_inf: {call: tf.isInf, dtypes: float32}
  is_nan: {call: tf.isNaN, dtypes: float32}
  less: tf.less
  less_equal: tf.lessEqual
  logical_and: tf.logicalAnd
  logical_not: tf.logicalNot
  logical_or: tf.logicalOr
  maximum: {call: tf.maximum, dtypes: [bool, int32, float32]}
  minimum: {call: tf.minimum, dtypes: [bool, int32, float32]}
  multiply: tf.mul
  negative: tf.neg
  not_equal: {call: tf.notEqual, dtypes: [bool, int32, float32]}
  reduce_max: "(x, { axis, keepdims }) => tf.max(x, axis, keepdims)"
  reduce_min: "(x, { axis, keepdims }) => tf.min(x, axis, keepdims)"
  relu: tf.relu
  relu6: tf.relu6
  remainder: tf.mod
  round: {call: tf.round, dtypes: float32}
  sign: tf.sign
  sqrt: tf.sqrt
  subtract: tf.sub
  where: {call: tf.where, dtypes: [bool, int32, float32]}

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
