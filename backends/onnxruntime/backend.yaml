summary: ONNX Runtime's CPU provider, on models of one node.
adapter: adapter.py
wrap: in_session
standalone: true
requires: [onnxruntime, onnx]
install: pip install ".[onnxruntime]"
dialect: onnx
options: {opset: 21}
cost: {slow_start: true, compiles: constant}
# Each op claims the types in its ONNX schema, but for bfloat16, in which the CPU provider does no arithmetic.
claims:
  dtypes: [integer, float16, float32, float64]
  forms: [tensor, constant]
  layouts: []
ops:
  clip_by_value:
    call: node("Clip")
    operands: {min: [rank0, omitted], max: [rank0, omitted]}
  maximum: node("Max")
  minimum: node("Min")
