summary: ONNX Runtime's CPU provider, on models of one node.
adapter: adapter.py
wrap: in_session
standalone: true
requires: [onnxruntime, onnx]
install: pip install onnxruntime onnx
dialect: onnx
options: {opset: 21}
cost: {slow_start: true, compiles: constant}
# Each op claims the types in its ONNX schema, but for bfloat16, in which the CPU provider does no arithmetic.
claims:
  dtypes: [integer, float16, float32, float64]
  forms: [tensor, constant]
  layouts: []
ops:
  abs: node("Abs")
  add: node("Add")
  argmax: {call: node("ArgMax"), attributes: {axis: [0, 1, 2, 3, -1, -2, -3, -4]}}
  argmin: {call: node("ArgMin"), attributes: {axis: [0, 1, 2, 3, -1, -2, -3, -4]}}
  bitwise_and: node("BitwiseAnd")
  bitwise_left_shift: {call: 'node("BitShift", direction="LEFT")', dtypes: unsigned}
  bitwise_not: node("BitwiseNot")
  bitwise_or: node("BitwiseOr")
  bitwise_right_shift: {call: 'node("BitShift", direction="RIGHT")', dtypes: unsigned}
  bitwise_xor: node("BitwiseXor")
  cast: {call: cast, dtypes: all}
  ceil: {call: node("Ceil"), dtypes: [float16, float32, float64]}
  clip_by_value: {call: node("Clip"), operands: {min: [rank0, constant, omitted], max: [rank0, constant, omitted]}}
  divide: node("Div")
  equal: {call: node("Equal"), dtypes: [bool, integer, float16, float32, float64]}
  floor: {call: node("Floor"), dtypes: [float16, float32, float64]}
  greater: node("Greater")
  greater_equal: node("GreaterOrEqual")
  is_inf: {call: node("IsInf"), dtypes: floating}
  is_nan: {call: node("IsNaN"), dtypes: floating}
  less: node("Less")
  less_equal: node("LessOrEqual")
  logical_and: node("And")
  logical_not: node("Not")
  logical_or: node("Or")
  maximum: node("Max")
  minimum: node("Min")
  multiply: node("Mul")
  negative: {call: node("Neg"), dtypes: [signed, float16, float32, float64]}
  reduce_max: {call: reduction("ReduceMax"), dtypes: [bool, int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]}
  reduce_min: {call: reduction("ReduceMin"), dtypes: [bool, int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]}
  relu: {call: node("Relu"), dtypes: [signed, float16, float32, float64]}
  remainder: {call: node("Mod"), dtypes: integer}
  round: {call: node("Round"), dtypes: [float16, float32, float64]}
  sign: node("Sign")
  sqrt: node("Sqrt")
  subtract: node("Sub")
  where: {call: node("Where"), dtypes: [bool, integer, float16, float32, float64]}
