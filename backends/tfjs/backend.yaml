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
  acos: {call: tf.acos, dtypes: float32}
  acosh: {call: tf.acosh, dtypes: float32}
  add: tf.add
  argmax: {call: "(x, { axis }) => tf.argMax(x, axis)", attributes: {axis: [0, 1, 2, 3, 4, 5, -1, -2, -3, -4, -5, -6], keepdims: false}}
  argmin: {call: "(x, { axis }) => tf.argMin(x, axis)", attributes: {axis: [0, 1, 2, 3, 4, 5, -1, -2, -3, -4, -5, -6], keepdims: false}}
  asin: {call: tf.asin, dtypes: float32}
  asinh: {call: tf.asinh, dtypes: float32}
  atan: {call: tf.atan, dtypes: float32}
  atan2: {call: tf.atan2, dtypes: float32}
  atanh: {call: tf.atanh, dtypes: float32}
  avg_pool2d: >-
    (x, { window, stride, padding: [h, w] }) =>
    tf.transpose(tf.avgPool(tf.transpose(x, [0, 2, 3, 1]), window, stride, [[0, 0], [h, h], [w, w], [0, 0]]), [0, 3, 1, 2])
  bitwise_and: {call: tf.bitwiseAnd, dtypes: int32, forms: tensor, broadcast: none}
  broadcast_to: "(x, { shape }) => tf.broadcastTo(x, shape)"
  cast: "(x, { dtype }) => tf.cast(x, dtype)"
  ceil: {call: tf.ceil, dtypes: float32}
  clip_by_value: {call: tf.clipByValue, dtypes: [int32, float32], operands: {min: scalar, max: scalar}} # no number is a bool
  concat: {call: "(x, y, { axis }) => tf.concat([x, y], axis)", forms: tensor}
  conv2d:
    call: >-
      (x, weight, { stride, padding: [h, w] }) => tf.transpose(tf.conv2d(
      tf.transpose(x, [0, 2, 3, 1]), tf.transpose(weight, [2, 3, 1, 0]), stride, [[0, 0], [h, h], [w, w], [0, 0]]), [0, 3, 1, 2])
    attributes: {groups: 1, dilation: [[1, 1]]} # it has no groups, and takes no dilation beside a stride
  cos: {call: tf.cos, dtypes: float32}
  cosh: {call: tf.cosh, dtypes: float32}
  cumulative_sum: {call: "(x, { axis }) => tf.cumsum(x, axis)", attributes: {axis: [0, 1, 2, 3, 4, 5]}}
  divide: tf.div
  elu: {call: tf.elu, dtypes: float32}
  equal: tf.equal
  erf: {call: tf.erf, dtypes: float32}
  exp: {call: tf.exp, dtypes: float32}
  expm1: {call: tf.expm1, dtypes: float32}
  flip: {call: "(x, { axis }) => tf.reverse(x, axis)", max_length: 50000} # in JavaScript, a million elements take a second
  floor: {call: tf.floor, dtypes: float32}
  floor_divide: tf.floorDiv
  greater: tf.greater
  greater_equal: tf.greaterEqual
  is_finite: tf.isFinite
  is_inf: tf.isInf
  is_nan: tf.isNaN
  less: tf.less
  less_equal: tf.lessEqual
  log: {call: tf.log, dtypes: float32}
  log1p: {call: tf.log1p, dtypes: float32}
  log_softmax: {call: "(x) => tf.logSoftmax(x)", attributes: {axis: -1}}
  logical_and: tf.logicalAnd
  logical_not: tf.logicalNot
  logical_or: tf.logicalOr
  logsumexp: "(x, { axis, keepdims }) => tf.logSumExp(x, axis, keepdims)"
  matmul: {call: tf.matMul, dtypes: float32, min_rank: 2}
  max_pool2d: >-
    (x, { window, stride, padding: [h, w] }) =>
    tf.transpose(tf.maxPool(tf.transpose(x, [0, 2, 3, 1]), window, stride, [[0, 0], [h, h], [w, w], [0, 0]]), [0, 3, 1, 2])
  maximum: tf.maximum
  minimum: tf.minimum
  multiply: tf.mul
  negative: tf.neg
  not_equal: tf.notEqual
  pad:
    call: >-
      (x, { widths, mode }) => (mode === "constant" ? tf.pad(x, widths) : tf.mirrorPad(x, widths, mode))
    attributes: {mode: [constant, reflect, symmetric]}
    min_rank: 1
  pow: {call: tf.pow, dtypes: float32}
  reduce_max: "(x, { axis, keepdims }) => tf.max(x, axis, keepdims)"
  reduce_mean: "(x, { axis, keepdims }) => tf.mean(x, axis, keepdims)"
  reduce_min: "(x, { axis, keepdims }) => tf.min(x, axis, keepdims)"
  reduce_prod: "(x, { axis, keepdims }) => tf.prod(x, axis, keepdims)"
  reduce_sum: "(x, { axis, keepdims }) => tf.sum(x, axis, keepdims)"
  relu: tf.relu
  relu6: tf.relu6
  remainder: tf.mod
  reshape: "(x, { shape }) => tf.reshape(x, shape)"
  resize:
    call: >-
      (x, { size, mode }) => tf.transpose(
      tf.image[mode === "linear" ? "resizeBilinear" : "resizeNearestNeighbor"](tf.transpose(x, [0, 2, 3, 1]), size), [0, 3, 1, 2])
    attributes: {scale: none}
  round: tf.round
  rsqrt: {call: tf.rsqrt, dtypes: float32}
  searchsorted: "(x, values, { side }) => tf.reshape(tf.searchSorted(x, tf.reshape(values, [-1]), side), values.shape)"
  sigmoid: {call: tf.sigmoid, dtypes: float32}
  sign: tf.sign
  sin: {call: tf.sin, dtypes: float32}
  sinh: {call: tf.sinh, dtypes: float32}
  slice:
    call: >-
      (x, { axis, start, stop, step }) => tf.stridedSlice(
      x, x.shape.map(() => 0).with(axis, start), x.shape.with(axis, stop), x.shape.map(() => 1).with(axis, step))
  softmax: {call: "(x) => tf.softmax(x)", attributes: {axis: -1}}
  softplus: {call: tf.softplus, dtypes: float32}
  sqrt: tf.sqrt
  subtract: tf.sub
  take: "(x, indices, { axis }) => tf.gather(x, indices, axis)"
  tan: {call: tf.tan, dtypes: float32}
  tanh: {call: tf.tanh, dtypes: float32}
  tile: "(x, { repeats }) => tf.tile(x, repeats)"
  top_k: {call: "(x, { k }) => Object.values(tf.topk(x, k))", attributes: {axis: -1}}
  transpose: "(x, { axes }) => tf.transpose(x, axes)"
  tril: {call: "(x, { k }) => tf.linalg.bandPart(x, -1, k)", attributes: {k: 0}, max_length: 5000} # it takes a batch apart
  variance: {call: "(x, { axis, keepdims }) => tf.moments(x, axis, keepdims).variance", attributes: {correction: 0}}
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
    ops: # GLSL ES 3.00, "Range and Precision", has the same limits for these as WGSL, and none for the others
      exp: &glsl {accuracy: webgpu}
      log: *glsl
      pow: *glsl
      rsqrt: *glsl
      avg_pool2d: &absent {absent: true} # its sums are not yet measured
      conv2d: *absent
      cumulative_sum: *absent
      log_softmax: *absent
      logsumexp: *absent
      matmul: *absent
      max_pool2d: *absent
      reduce_mean: *absent
      reduce_prod: *absent
      reduce_sum: *absent
      softmax: *absent
      variance: *absent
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
