summary: ONNX Runtime's CPU provider, on models of one node.
adapter: adapter.py
wrap: in_session
compile: in_one_session
standalone: true
requires: [onnxruntime, onnx]
install: pip install onnxruntime onnx
dialect: onnx
options: {opset: 21}
cost: {slow_start: true, compiles: constant}
known_faults: known-faults.yaml
# Each op claims the types in its ONNX schema, but for bfloat16, in which the CPU provider does no arithmetic, and
# those that its table of kernels leaves out. It runs float16 through float32 where it has no kernel.
claims:
  dtypes: [integer, float16, float32, float64]
  forms: [tensor, constant]
  layouts: []
ops:
  abs: node("Abs")
  acos: &single
    call: node("Acos")
    dtypes: [float16, float32]
    source: &kernels https://onnxruntime.ai/docs/reference/operators/OperatorKernels.html
  acosh: {<<: *single, call: node("Acosh")}
  add: node("Add")
  argmax: &arg
    call: node("ArgMax")
    dtypes: [int8, int32, int64, uint8, float16, float32, float64]
    attributes: {axis: [0, 1, 2, 3, -1, -2, -3, -4]}
    source: *kernels
  argmin: {<<: *arg, call: node("ArgMin")}
  asin: {<<: *single, call: node("Asin")}
  asinh: {<<: *single, call: node("Asinh")}
  atan: {<<: *single, call: node("Atan")}
  atanh: {<<: *single, call: node("Atanh")}
  attention: {<<: *single, call: attention, min_rank: 4, max_rank: 4}
  avg_pool2d: {<<: *single, call: windowed("AveragePool")}
  bitwise_and: node("BitwiseAnd")
  bitwise_left_shift: {call: 'node("BitShift", direction="LEFT")', dtypes: unsigned}
  bitwise_not: node("BitwiseNot")
  bitwise_or: node("BitwiseOr")
  bitwise_right_shift: {call: 'node("BitShift", direction="RIGHT")', dtypes: unsigned}
  bitwise_xor: node("BitwiseXor")
  broadcast_to: {call: with_inputs("Expand"), dtypes: &held [bool, integer, float16, float32, float64]}
  cast: {call: cast, dtypes: [all, float8]}
  ceil: {call: node("Ceil"), dtypes: [float16, float32, float64]}
  clip_by_value:
    call: node("Clip")
    dtypes: &not-16-bit [int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]
    operands: {min: [rank0, constant, omitted], max: [rank0, constant, omitted]}
    source: *kernels
  concat: {call: node("Concat"), dtypes: all}
  conv2d: {<<: *single, call: windowed("Conv")}
  cos: node("Cos")
  cosh: {<<: *single, call: node("Cosh")}
  cumulative_sum: {call: with_inputs("CumSum"), dtypes: [int32, int64, float16, float32, float64], source: *kernels}
  dequantize: {call: linear("DequantizeLinear"), in_graphs: false, dtypes: [int8, int16, uint8, uint16, float8], forms: tensor, mixed_dtypes: false, operand_dtypes: {scale: [float16, float32]}}
  divide: node("Div")
  elu: {<<: *single, call: node("Elu")}
  equal: {call: node("Equal"), dtypes: [bool, integer, float16, float32, float64]}
  erf: {<<: *single, call: node("Erf")}
  exp: node("Exp")
  flip: {call: flip, dtypes: all}
  floor: {call: node("Floor"), dtypes: [float16, float32, float64]}
  gelu: {<<: *single, call: node("Gelu")}
  gelu_tanh: {<<: *single, call: 'node("Gelu", approximate="tanh")'}
  greater: node("Greater")
  greater_equal: node("GreaterOrEqual")
  hardswish: {<<: *single, call: node("HardSwish")}
  is_inf: {call: node("IsInf"), dtypes: floating}
  is_nan: {call: node("IsNaN"), dtypes: floating}
  layer_norm: {call: norm("LayerNormalization"), operands: {eps: scalar}}
  less: node("Less")
  less_equal: node("LessOrEqual")
  log: node("Log")
  log_softmax: node("LogSoftmax")
  logical_and: node("And")
  logical_not: node("Not")
  logical_or: node("Or")
  logsumexp: reduction("ReduceLogSumExp")
  matmul: {call: matmul, dtypes: [int8, uint8, int32, int64, uint32, uint64, float16, float32, float64], mixed_dtypes: false}
  max_pool2d: windowed("MaxPool")
  maximum: {call: node("Max"), dtypes: *not-16-bit, source: *kernels}
  minimum: {call: node("Min"), dtypes: *not-16-bit, source: *kernels}
  multiply: node("Mul")
  negative: {call: node("Neg"), dtypes: [signed, float16, float32, float64]}
  pad: {call: pad, dtypes: [bool, int8, int32, int64, uint8, uint32, uint64, float16, float32, float64], attributes: {mode: [constant, edge, reflect, wrap]}, source: *kernels}
  pow: node("Pow")
  quantize: {call: linear("QuantizeLinear"), in_graphs: false, dtypes: [float16, float32], forms: tensor, attributes: {dtype: [int8, int16, uint8, uint16, float8_e4m3fn, float8_e5m2]}, operand_dtypes: {zero_point: int32}}
  reduce_max: &reduction
    call: reduction("ReduceMax")
    dtypes: [bool, int8, int32, int64, uint8, float16, float32, float64]
    source: *kernels
  reduce_mean: reduction("ReduceMean")
  reduce_min: {<<: *reduction, call: reduction("ReduceMin")}
  reduce_prod: {call: reduction("ReduceProd"), dtypes: [int32, int64, float16, float32], source: *kernels}
  reduce_sum: {call: reduction("ReduceSum"), dtypes: [int32, int64, float16, float32, float64], source: *kernels}
  relu: {call: node("Relu"), dtypes: [int8, int32, float16, float32, float64], source: *kernels}
  remainder: {call: node("Mod"), dtypes: integer}
  reshape: {call: 'with_inputs("Reshape", allowzero=1)', dtypes: all}
  resize: {<<: *single, call: resize}
  rms_norm: {call: norm("RMSNormalization"), operands: {eps: scalar}}
  round: {call: node("Round"), dtypes: [float16, float32, float64]}
  scatter_add: {call: 'node("ScatterElements", reduction="add")', operand_dtypes: &indices {indices: [int32, int64]}}
  sigmoid: node("Sigmoid")
  sign: node("Sign")
  sin: node("Sin")
  sinh: {<<: *single, call: node("Sinh")}
  slice: {call: sliced, dtypes: all}
  softmax: node("Softmax")
  softplus: {<<: *single, call: node("Softplus")}
  sqrt: node("Sqrt")
  subtract: node("Sub")
  take: {call: node("Gather"), dtypes: all, operand_dtypes: *indices}
  take_along_axis: {call: node("GatherElements"), dtypes: all, broadcast: none, operand_dtypes: *indices}
  tan: {<<: *single, call: node("Tan")}
  tanh: node("Tanh")
  tile: {call: with_inputs("Tile"), dtypes: *held}
  top_k: {call: top_k, dtypes: [signed, uint8, float16, float32, float64], source: *kernels}
  transpose: {call: transpose, dtypes: all}
  tril: {call: 'with_inputs("Trilu", upper=0)', dtypes: [bool, int32, int64, float16, float32, float64], source: *kernels}
  where: {call: node("Where"), dtypes: [int8, int32, int64, uint8, uint32, float16, float32, float64], source: *kernels}
